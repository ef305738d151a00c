// The browsers see only these fonts, so that a layout passes or fails alike on every Linux machine.
import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Noto Sans has tall lines and wide letters. Roboto, which Android has, is narrow. */
export const FONTS = { tall: "Noto Sans", narrow: "Roboto" };

/** scripts/test sets the variable where it cannot install the fonts. */
export const CHOOSES_FONTS = process.platform === "linux" && !process.env.NIM_SYSTEM_FONTS;

/** The environment of a browser whose text is in `sans`. */
export function withFont(sans) {
  if (!CHOOSES_FONTS) return process.env;
  const generics = {
    "system-ui": sans,
    "sans-serif": sans,
    sans,
    serif: "Noto Serif",
    monospace: "DejaVu Sans Mono",
  };
  // DejaVu has the signs that the others lack.
  const families = [...new Set(Object.values(generics)), "DejaVu Sans"];
  const tools = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "nim-web/tools/fonts");
  const alias = ([name, family]) =>
    `<alias binding="strong"><family>${name}</family><prefer><family>${family}</family></prefer></alias>`;
  const accept = (family) =>
    `<acceptfont><pattern><patelt name="family"><string>${family}</string></patelt></pattern></acceptfont>`;
  const folder = resolve("target/fonts");
  const file = join(folder, `${sans}-${process.pid}.conf`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    file,
    `<fontconfig>
      <dir>/usr/share/fonts</dir><dir>${tools}</dir><cachedir>${folder}</cachedir>
      <selectfont>
        <rejectfont><pattern><patelt name="scalable"><bool>true</bool></patelt></pattern></rejectfont>
        ${families.map(accept).join("")}
      </selectfont>
      ${Object.entries(generics).map(alias).join("")}
      <match><edit name="family" mode="append"><string>${sans}</string></edit></match>
    </fontconfig>`,
  );
  return { ...process.env, FONTCONFIG_FILE: file };
}
