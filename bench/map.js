import { pick, tap } from "./bench.js";

/**
 * A Text Mapper map with ground that changes from hex to hex, the hardest kind to draw and to compress.
 * @param {number} side
 */
function textMap(side) {
  const grounds = ["forest", "hill", "mountain", "swamp", "desert", "grass", "water", "jungle"];
  const number = (/** @type {number} */ at) => String(at + 1).padStart(3, "0");
  let seed = 1;
  const hex = (/** @type {number} */ at) =>
    `${number(at % side)}.${number(Math.floor(at / side))} ${grounds[(seed = (seed * 48271) % 2147483647) % 8]}`;
  return Array.from({ length: side * side }, (_, at) => hex(at)).join("\n");
}

/**
 * From the Open dialog to a drawn map.
 * @param {import("./bench.js").Page} page
 * @param {number} side
 */
export async function useMap(page, side) {
  await pick(page, textMap(side));
  await tap(page, "Use this map");
  await page.locator("canvas[width]").waitFor();
}

/**
 * At the zoom that the map opens with.
 * @param {import("./bench.js").Bench} bench
 * @param {number} side
 */
export async function drawnFrameRate(bench, side) {
  const page = await bench.visit();
  await tap(page, "Open a backup, link or party");
  await useMap(page, side);
  return frameRate(page);
}

/**
 * Drags the map to and fro, 12 px a frame.
 * @param {import("./bench.js").Page} page
 */
export async function frameRate(page) {
  await page.mouse.move(150, 400);
  await page.mouse.down();
  return page.locator(".hex-frame").evaluate(async (frame) => {
    const [frames, start] = [300, performance.now()];
    for (let at = 0; at < frames; at++) {
      const clientX = 150 + 12 * (50 - Math.abs(50 - (at % 100)));
      frame.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY: 400, bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    const rate = (frames * 1000) / (performance.now() - start);
    const before = frame.innerHTML;
    frame.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: 200, clientY: 400, bubbles: true }));
    if (frame.innerHTML === before) throw new Error("the drag did not move the map");
    return rate;
  });
}

/** @param {import("./bench.js").Bench} bench */
export async function mapPanning(bench) {
  const [small, large] = [await drawnFrameRate(bench, 10), await drawnFrameRate(bench, 100)];
  bench.report(
    "Panning 100 × 100 against 10 × 10",
    large / small,
    { atLeast: 0.5 },
    `${Math.round(large)} and ${Math.round(small)} frames a second`,
  );
}
