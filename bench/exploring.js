import { pick, quantile, slowDown, tap, type } from "./bench.js";

/** @typedef {import("./bench.js").Page} Page */

const SIDE = 100;
const SITES = 1000;
const TIMED_TAPS = 120;

/** A hex key with land that changes from hex to hex, and a site with a paragraph of text in one hex of every ten. */
function largeKey() {
  const grounds = ["grassland", "grassland", "light woods", "forest", "hills", "wasteland"];
  const number = (/** @type {number} */ at) => String(at + 1).padStart(3, "0");
  let seed = 1;
  const draw = () => (seed = (seed * 48271) % 2147483647);
  // Words of random letters, so that the key compresses no better than prose.
  const text = () => Array.from({ length: 40 }, () => draw().toString(36)).join(" ");
  const row = (/** @type {number} */ at) => {
    const ground = grounds[draw() % grounds.length];
    const site = at % ((SIDE * SIDE) / SITES) === Math.floor(at / SIDE) % 10 ? `Site ${at},"${text()}"` : ",";
    return `${number(at % SIDE)}.${number(Math.floor(at / SIDE))},${ground},${site}`;
  };
  return ["Hex,Terrain,Name,Description", ...Array.from({ length: SIDE * SIDE }, (_, at) => row(at))].join("\n");
}

/**
 * Wanders as a GM would, tapping a new heading now and then, and returns the milliseconds from each tap to the end of
 * the next paint.
 * @param {Page} page
 * @param {{ taps?: number, untilDay?: number }} how
 */
const wander = (page, how) =>
  page.evaluate(async ({ taps = Infinity, untilDay = Infinity }) => {
    const turn = () =>
      new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
      });
    const painted = () => new Promise(requestAnimationFrame).then(turn);
    const day = () => Number(document.querySelector(".when")?.textContent?.match(/Day (\d+)/)?.[1]);
    const button = (/** @type {RegExp} */ label) =>
      /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".exploring button")]).find(
        (it) => label.test(it.textContent?.trim() ?? "") && !it.disabled && !it.closest("[hidden]"),
      );
    const frame = /** @type {HTMLElement} */ (document.querySelector(".hex-frame"));
    const touchTheMap = (/** @type {number} */ angle) => {
      const box = frame.getBoundingClientRect();
      const clientX = box.left + box.width / 2 + 250 * Math.cos(angle);
      const clientY = box.top + box.height / 2 + 250 * Math.sin(angle);
      for (const kind of ["pointerdown", "pointerup"])
        frame.dispatchEvent(new PointerEvent(kind, { pointerId: 1, clientX, clientY, bubbles: true }));
    };
    const times = [];
    for (let asked = 0; times.length < taps && day() < untilDay;) {
      const isAskedTheWay = document.querySelector(".which-way");
      const next = button(isAskedTheWay ? /^Keep going/ : /^(Played|Roll this one|End the day)/);
      if (!next && !isAskedTheWay) throw new Error("the leg asks something that the bench cannot answer");
      const turnsAside = isAskedTheWay && asked++ % 8 === 0;
      const start = performance.now();
      // The golden angle never comes round to the same heading.
      if (turnsAside || !next) touchTheMap(2.4 * (asked + day()));
      else next.click();
      await painted();
      times.push(performance.now() - start);
      if (taps < Infinity) await new Promise((done) => setTimeout(done, 60)).then(painted);
    }
    return times;
  }, how);

/** @param {Page} page */
async function timedTaps(page) {
  await slowDown(page, 4);
  const times = await wander(page, { taps: TIMED_TAPS });
  await slowDown(page, 1);
  return times;
}

/** @param {import("./bench.js").Bench} bench */
export async function longExploration(bench) {
  const page = await bench.visit();
  await tap(page, /^Day by Day/, "Start my own", "Open a file");
  await type(page, "Or paste text, cells or a link", "Name,Level,Survival\nBren,5,0\nVex,5,0\nRook,5,3\nIlse,5,0");
  await tap(page, "Read it", "Add to the party", "Menu", "Open a file or link");
  await pick(page, largeKey());
  await tap(page, "Use this key", "Explore");
  await page.locator("dialog canvas[width]").waitFor();
  await page.locator("dialog .hex-frame").press("Enter");
  await page.locator(".country canvas[width]").waitFor();

  await wander(page, { untilDay: 10 });
  const early = await timedTaps(page);
  await wander(page, { untilDay: 501 });
  const stored = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  const isSaved = !(await page.getByText("Not saved").count());
  bench.report("Storage for 500 days of exploring, characters", isSaved ? stored : Infinity, { atMost: 2_500_000 });
  const late = await timedTaps(page);
  for (const [name, share] of Object.entries({ median: 0.5, "95th percentile": 0.95 })) {
    const [before, after] = [early, late].map((times) => quantile(times, share));
    const detail = `${Math.round(after)} ms against ${Math.round(before)} ms`;
    bench.report(
      `A tap after 500 days of exploring against one on day 10, ${name}`,
      after / before,
      { atMost: 1.5 },
      detail,
    );
  }
}
