import { mkdirSync, writeFileSync } from "node:fs";
import { drawMap } from "../tools/draw-map.js";
import { quantile, tap } from "./bench.js";
import { drawnFrameRate, frameRate } from "./map.js";

const LARGE = { width: 6000, height: 8000, spacing: 100 };
const ROUNDS = 3;

/**
 * The same map, with so many of the large picture's pixels.
 * @param {import("./bench.js").Bench} bench
 * @param {number} share
 */
async function pictureFile(bench, share) {
  const [width, height, spacing] = [LARGE.width, LARGE.height, LARGE.spacing].map((it) => it * Math.sqrt(share));
  const [page, path] = [await bench.visit(), `test-results/map-${share}.png`];
  mkdirSync("test-results", { recursive: true });
  writeFileSync(path, await drawMap(page, { width: Math.round(width), height: Math.round(height), spacing }));
  await page.close();
  return path;
}

/**
 * From picking the file until its grid is drawn over it.
 * @param {import("./bench.js").Bench} bench
 * @param {string} path
 */
async function findGrid(bench, path) {
  const page = await bench.visit();
  await tap(page, "Open a backup, link or party");
  const watched = page.locator("input[type=file]").evaluate(async (input) => {
    await new Promise((resolve) => input.addEventListener("change", resolve));
    const start = performance.now();
    let [pause, framesDrawn] = [0, 0];
    for (let last = start; framesDrawn < 2; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector(".picture-editor")) framesDrawn++;
      else pause = Math.max(pause, performance.now() - last);
    }
    return { time: performance.now() - start, pause };
  });
  await page.waitForTimeout(200);
  await page.locator("input[type=file]").setInputFiles(path);
  const measured = await watched;
  await page.getByText("Waymark found this grid").waitFor();
  return { page, ...measured };
}

/** @param {import("./bench.js").Bench} bench */
export async function largePicture(bench) {
  const paths = { large: await pictureFile(bench, 1), small: await pictureFile(bench, 0.1) };
  /** @type {Record<"large" | "small", { time: number, pause: number }[]>} */
  const runs = { large: [], small: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const size of /** @type {const} */ (["small", "large"])) {
      const { page, ...run } = await findGrid(bench, paths[size]);
      runs[size].push(run);
      await page.close();
    }
  }
  const [large, small] = [runs.large, runs.small].map((all) =>
    quantile(
      all.map((run) => run.time),
      0.5,
    ),
  );
  const times = `${Math.round(large)} ms against ${Math.round(small)} ms`;
  bench.report("Finding the grid in 6,000 × 8,000 against a tenth of the pixels", large / small, { atMost: 3 }, times);
  const pause = Math.max(...runs.large.map((run) => run.pause));
  bench.report("Longest pause while that grid is found, in frames", (pause * 60) / 1000, { atMost: 6 });

  const drawn = await drawnFrameRate(bench, 100);
  const { page } = await findGrid(bench, paths.large);
  await tap(page, "Use this map", "Route");
  // At the size at which the drawn map's hexes open.
  await tap(page, "Zoom in", "Zoom in", "Zoom in");
  await page.waitForTimeout(3000);
  const rate = await frameRate(page);
  const rates = `${Math.round(rate)} and ${Math.round(drawn)} frames a second`;
  bench.report("Panning that picture against a drawn 100 × 100 map", rate / drawn, { atLeast: 0.8 }, rates);
}
