// Run by scripts/test. Writes the content of a later site: one more page, which only English has, and
// the first few words of one more language, which is written from the right.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const root = "target/next-content";
const read = (path) => readFileSync(path, "utf8");
const write = (path, text) => writeFileSync(`${root}/${path}`, text);

rmSync(root, { recursive: true, force: true });
cpSync("locales", `${root}/locales`, { recursive: true });
for (const folder of ["site", "locales/eo"]) mkdirSync(`${root}/${folder}`);

cpSync("site/plans.json", `${root}/site/plans.json`);

const page = { folder: "more/pairs/", versions: ["heaps=2-2&vs=friend"], lesson: "equal-heaps" };
const writings = JSON.parse(read("locales/en/pages.json"));
writings.games[page.folder] = writings.games["games/marienbad/"];
write("site/pages.json", JSON.stringify([...JSON.parse(read("site/pages.json")), page]));
write("locales/en/pages.json", JSON.stringify(writings));

write("locales/eo/lessons.json", read("locales/en/lessons.json").replace("One heap", "Unu amaso"));
write(
  "locales/eo/first.ftl",
  [
    "language-name = Esperanto",
    "language-direction = rtl",
    "turn = Vico de { $who }",
    "words-take = prenu",
  ].join("\n"),
);
