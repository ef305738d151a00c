// The built page against MDN's compatibility data, for the oldest browsers that the README names.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { parse, walk } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 109, firefox: 115 };
const page = () => readFileSync("dist/index.html", "utf8");

/** What is lost where each is missing. */
const OPTIONAL = {
  "@property": "some speed",
  "scrollbar-gutter": "a steady width",
  "text-size-adjust": "nothing, since phones take the prefixed form",
  "forced-color-adjust": "nothing, where there are no forced colours",
  "font-family: ui-monospace": "nothing, since monospace follows it",
  "-webkit-tap-highlight-color": "nothing, where taps are not highlighted",
  "accent-color": "the tick's colour",
  "break-after: avoid": "nothing, since a heading carries room for the lines after it",
  cursor: "nothing on a touch screen",
  resize: "nothing on a touch screen",
};

function isSupported(feature, prefixes = () => false) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((it) => {
      const since = Number.parseFloat(`${it.version_added}`.replace("≤", ""));
      const isGone = Number.parseFloat(it.version_removed) <= oldest;
      return (
        since <= oldest && !isGone && !it.flags && !it.alternative_name && (!it.prefix || prefixes(it.prefix))
      );
    }),
  );
}

function unsupportedCss(css) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const lacking = new Set();
  const need = (name, feature, prefixes) => {
    if (feature?.__compat && !isSupported(feature, prefixes) && !OPTIONAL[name]) lacking.add(name);
  };
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const property = this.declaration?.property;
    const name = node.name?.toLowerCase?.();
    if (node.type === "Atrule") need(`@${name}`, atRules[name]);
    if (node.type === "Feature") need(name, atRules.media[name]);
    if (node.type === "FeatureRange") need("ranges in queries", atRules.media.range_syntax);
    if (node.type === "NestingSelector") need("nesting", selectors.nesting);
    if (node.type.startsWith("Pseudo")) need(`:${name}`, selectors[name]);
    if (node.type === "Function") need(`${name}()`, types[name] ?? types.color[name] ?? types.gradient[name]);
    if (node.type === "Dimension") need(node.unit, types.length[node.unit]);
    if (node.type === "Identifier" && !OPTIONAL[property])
      need(`${property}: ${name}`, properties[property]?.[name]);
    if (node.value === "/" && property === "content") need("content's alt text", properties.content.alt_text);
    if (node.type === "Declaration") {
      need(node.property, properties[node.property], (prefix) => css.includes(`${prefix}${node.property}:`));
    }
  });
  return [...lacking];
}

test("the check knows the styles that once left coins blank", () => {
  expect(unsupportedCss('a:has(b)::before { content: "H" / ""; height: 2lh; user-select: none }')).toEqual([
    ":has",
    "content's alt text",
    "lh",
    "user-select",
  ]);
});

test("the oldest browsers have every style", () => {
  expect(unsupportedCss(page().match(/<style>(.*?)<\/style>/s)[1])).toEqual([]);
});

test("the oldest browsers have every method that the scripts call", () => {
  const version = readdirSync("dist").find((name) => name.startsWith("v-"));
  const code = [
    ...page().match(/<script>.*?<\/script>/gs),
    ...["worker.js", ...["play", "study", "qr", "solver"].map((it) => `${version}/nim-${it}.js`)].map((it) =>
      readFileSync(`dist/${it}`, "utf8"),
    ),
  ].join("\n");
  const owners = [data.api, data.javascript.builtins, data.webassembly.api].flatMap(Object.values);
  const lacking = [...new Set(code.match(/(?<=\.)\w+(?=\()/g))].filter((name) => {
    const known = owners.flatMap((owner) => owner[name] ?? owner[`${name}_static`] ?? []);
    return known.length > 0 && !known.some((feature) => feature.__compat && isSupported(feature));
  });
  // Leptos exports byte streams that the page never makes, and Share copies where there is no sheet.
  expect(lacking).toEqual(["respond", "share"]);
});

/** wasm-opt's names for features, and MDN's. It counts mutable globals as part of the first standard. */
const WASM_FEATURES = {
  "bulk-memory": "bulk-memory-operations",
  "bulk-memory-opt": "bulk-memory-operations",
  "call-indirect-overlong": "reference-types",
  multivalue: "multi-value",
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
};

test("the wasm uses only features that the oldest browsers have", () => {
  const version = readdirSync("dist").find((name) => name.startsWith("v-"));
  for (const module of ["play", "study", "qr", "solver"]) {
    // This fails on any feature that the module uses and does not declare.
    const flags = ["--mvp-features", "--print-features", "--quiet", "-o", "/dev/null"];
    const printed = execFileSync("wasm-opt", [...flags, `dist/${version}/nim-${module}_bg.wasm`]);
    const used = `${printed}`.match(/(?<=--enable-)\S+/g).filter((it) => it !== "mutable-globals");
    const isHad = (name) => name in WASM_FEATURES && isSupported(data.webassembly[WASM_FEATURES[name]]);
    expect(used).toContain("bulk-memory");
    expect(
      used.filter((name) => !isHad(name)),
      module,
    ).toEqual([]);
  }
});

test("the styles name no left or right, so that a language may be written from either", () => {
  const physical = [];
  walk(parse(page().match(/<style>(.*?)<\/style>/s)[1]), function (node) {
    const name = node.type === "Declaration" ? node.property : node.type === "Identifier" && node.name;
    if (/(^|-)(left|right)($|-)/.test(name)) physical.push(`${this.declaration?.property}: ${name}`);
  });
  expect(physical).toEqual([]);
});
