import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pick, tap } from "./bench.js";

const COMES_LATER = [/split_play|chunk_/, /split_later/, /worker/];

/**
 * Plays the sample's first roll with the later code withheld, and weighs the page and all the code that was fetched.
 * @param {import("./bench.js").Bench} bench
 */
export async function firstLoad(bench) {
  const page = await bench.browser.newPage({ serviceWorkers: "block" });
  const fetched = new Set(["index.html"]);
  for (const part of COMES_LATER) await page.route(part, (route) => route.abort());
  page.on("response", (response) => fetched.add(response.url().replace(bench.url, "")));
  await page.goto(bench.url);
  await tap(page, "Try a sample journey", "12");
  await page.getByRole("button", { name: /correct 12$/ }).waitFor();

  const kilobytes = (/** @type {string[]} */ files) =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length / 1000, 0);
  const code = (/** @type {string[]} */ files) => files.filter((file) => /\.(html|js|wasm|css)$/.test(file));
  const built = code(readdirSync("dist", { recursive: true, encoding: "utf8" }));
  const [play, screens, worker] = COMES_LATER.map((part) =>
    Math.round(kilobytes(built.filter((file) => part.test(file)))),
  );
  bench.report(
    "First screen, gzipped kB",
    kilobytes(code([...fetched])),
    { atMost: 450 },
    `then ${play} kB for the rest of play, ${screens} kB for the other screens and ${worker} kB for the worker`,
  );
}

/** @param {import("./bench.js").Bench} bench */
export async function largeFile(bench) {
  const page = await bench.visit();
  const gear = Array.from({ length: 500 }, (_, at) => ({
    name: `Thing ${at}`,
    type: "loot",
    system: { description: "<p>Lore</p>".repeat(380) },
  }));
  const actor = {
    name: "Wren",
    type: "character",
    system: { abilities: { con: {} }, skills: { sur: {} } },
    items: gear,
  };
  await tap(page, "Open a backup, link or party");
  const pause = page.evaluate(async () => {
    let longest = 0;
    for (let last = performance.now(); !document.querySelector(".recruit"); last = performance.now()) {
      await new Promise(requestAnimationFrame);
      if (!document.querySelector("dialog[open] input[type=file]"))
        longest = Math.max(longest, performance.now() - last);
    }
    return longest;
  });
  await pick(page, JSON.stringify(actor));
  bench.report("Longest pause while a 2 MB file is read, in frames", ((await pause) * 60) / 1000, { atMost: 6 });
}
