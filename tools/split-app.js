// Splits the app's wasm into what the first screen needs and the rest, as each `#[wasm_split]` marks them.
// Trunk cannot: the split must come between its compiling and its wasm-bindgen, so the later steps are done again here.
import { transformSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Rebuilding the control flow saves some 2 kB of the first load.
// Sorting by name puts like functions side by side, which gzip rewards.
const SHRINK = [
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
  "--strip-producers",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
];

/** @type {(tool: string, ...options: string[]) => string} */
const run = (tool, ...options) => execFileSync(tool, options, { encoding: "utf8" });

/**
 * @param {string} site
 * @returns {{ folder: string, reading: string[] }} Where the parts are, and those that open a saved campaign.
 */
export function splitApp(site) {
  const { target_directory: target } = JSON.parse(run("cargo", "metadata", "--format-version", "1", "--no-deps"));
  const profile = process.env.TRUNK_PROFILE ?? "release";
  // The parts share one memory layout. A folder named by Trunk's hash keeps any cache from mixing two builds.
  const build = readdirSync(site)
    .find((file) => /^waymark-[0-9a-f]+\.js$/.test(file))
    ?.replace(".js", "");
  if (!build) throw new Error("Trunk has not built the app");
  const folder = join(site, build);
  const unbound = join(folder, "main.wasm");

  run("wasm-split-cli", join(target, "wasm32-unknown-unknown", profile, "waymark.wasm"), folder);
  run("wasm-bindgen", unbound, "--target", "web", "--keep-lld-exports", "--no-typescript", "--out-dir", folder);
  for (const file of [unbound, `${folder}.js`, `${folder}_bg.wasm`]) rmSync(file);
  for (const file of readdirSync(folder).filter((file) => profile === "release" && file.endsWith(".wasm"))) {
    run("wasm-opt", ...SHRINK, join(folder, file), "--output", join(folder, file));
  }
  if (profile === "release") {
    const bindings = join(folder, "main.js");
    writeFileSync(bindings, transformSync(readFileSync(bindings, "utf8"), { minify: true }).code);
  }
  // A chunk is code that both of the later parts need.
  return { folder: build, reading: readdirSync(folder).filter((file) => /^(split_play|chunk_\d+)\.wasm$/.test(file)) };
}
