// Trunk's post-build hook: splits the wasm, adds styles, fonts, icons and licences to the site, and then seals it.
import { transformSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { integrity, sealSite } from "./seal-site.js";
import { splitApp } from "./split-app.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const STYLES = [
  "tokens",
  "base",
  "controls",
  "frame",
  "dialogs",
  "start",
  "landscape",
  "cards",
  "travel",
  "steps",
  "prompt",
  "fight",
  "plan",
  "map",
  "exploring",
  "reading",
  "print",
];
const TARGET = "safari16.4";
const FONTS = [
  ["Alegreya", 400, "normal"],
  ["Alegreya", 400, "italic"],
  ["Alegreya", 700, "normal"],
  ["Alegreya Sans", 400, "normal"],
  ["Alegreya Sans", 700, "normal"],
];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

function fontFaces() {
  mkdirSync(join(site, "fonts"), { recursive: true });
  return FONTS.flatMap(([family, weight, style]) => {
    const id = String(family).toLowerCase().replace(" ", "-");
    const ranges = JSON.parse(read(`node_modules/@fontsource/${id}/unicode.json`));
    return ["latin-ext", "latin"].map((subset) => {
      const file = `${id}-${subset}-${weight}-${style}.woff2`;
      copyFileSync(`node_modules/@fontsource/${id}/files/${file}`, join(site, "fonts", file));
      const face = `font-family:"${family}";font-weight:${weight};font-style:${style};font-display:swap`;
      return `@font-face{${face};src:url(fonts/${file});unicode-range:${ranges[subset]}}\n`;
    });
  });
}

function iconSymbols() {
  /** @type {string[]} */
  const names = JSON.parse(read("tools/icons.json"));
  return names.map((name) => {
    const shapes = read(`node_modules/lucide-static/icons/${name}.svg`).match(/<svg[^>]*>([^]*)<\/svg>/)?.[1];
    return `<symbol id="icon-${name}" viewBox="0 0 24 24">${shapes?.replace(/\s*\n\s*/g, " ")}</symbol>`;
  });
}

/** Each distinct licence text once, after the packages that carry it. */
function licences() {
  /** @param {string[]} options */
  const cargo = (...options) => execFileSync("cargo", options, { encoding: "utf8", maxBuffer: 1e8 });
  const wasm = "wasm32-unknown-unknown";
  const shipped = cargo("tree", "--workspace", "--target", wasm, "--edges", "normal,no-proc-macro", "--prefix", "none");
  /** @type {{ name: string, version: string, license: string, manifest_path: string, source: ?string }[]} */
  const crates = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", wasm)).packages;
  const folders = [
    ...["@fontsource/alegreya", "@fontsource/alegreya-sans", "lucide-static"].map((name) => [
      name,
      `node_modules/${name}`,
    ]),
    ...crates
      .filter(({ name, version, source }) => source && shipped.includes(`\n${name} v${version}`))
      .map(({ name, version, license, manifest_path }) => [`${name} ${version} (${license})`, dirname(manifest_path)]),
  ];
  /** @type {Map<string, string[]>} */
  const byText = new Map();
  for (const [name, folder] of folders) {
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (it) => it.isFile() && /^licen[cs]e/i.test(it.name),
    );
    for (const text of files.length
      ? files.map((file) => read(join(folder, file.name)).trim())
      : ["Under the licence named above."]) {
      byText.set(text, [...(byText.get(text) ?? []), name]);
    }
  }
  return [...byText].map(([text, names]) => `${names.join("\n")}\n\n${text}\n\n${"=".repeat(78)}\n\n`).join("");
}

/** The Content-Security-Policy allows what is inline by its hash alone. @type {(page: string, tag: string) => string} */
const hashesOf = (page, tag) =>
  [...page.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, "g"))]
    .filter(([, code]) => code)
    .map(([, code]) => `'${integrity(code)}'`)
    .join(" ");

const define = { WAYMARK_BUILD: JSON.stringify(splitApp(site)) };
/** @param {string[]} names */
const script = (...names) => {
  const source = names.map((name) => read(`page/${name}.js`)).join("");
  return `<script>${transformSync(source, { minify: true, target: TARGET, define }).code}`;
};
const styles = [...fontFaces(), ...STYLES.map((name) => read(`style/${name}.css`))].join("");
// Styles and the page's own scripts go inside it, so that Start needs one request.
const page = read(join(site, "index.html"))
  .replace(
    /<style data-inline[^>]*>/,
    () => `<style>${transformSync(styles, { loader: "css", minify: true, target: TARGET }).code}`,
  )
  .replace('<script data-inline="head">', () => script("recovery", "boot"))
  .replace('<script data-inline="body">', () => script("files", "platform", "tabs", "updates", "gestures", "start"))
  .replace(/<svg id="icons"[^>]*>/, (tag) => tag + iconSymbols().join(""));
writeFileSync(
  join(site, "index.html"),
  page.replace("SCRIPT_HASHES", hashesOf(page, "script")).replace("STYLE_HASHES", hashesOf(page, "style")),
);
writeFileSync(join(site, "licences.txt"), `\u{feff}${licences()}`);
sealSite(site);
