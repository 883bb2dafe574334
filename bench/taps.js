import { pick, planJourney, quantile, setOut, slowDown, tap } from "./bench.js";
import { useMap } from "./map.js";

/** @typedef {import("./bench.js").Page} Page */

/**
 * Plays on as a GM would, and returns the milliseconds from each tap to the end of the next paint.
 * @param {Page} page
 * @param {{ taps?: number, untilLeg?: number }} how
 */
const play = (page, how) =>
  page.evaluate(async ({ taps = Infinity, untilLeg = Infinity }) => {
    const turn = () =>
      new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
      });
    const painted = () => new Promise(requestAnimationFrame).then(turn);
    const step = /^(Played|End the leg|\+¼ speed|Clings to life|Roll this one)/;
    const leg = () => Number(document.querySelector(".when")?.textContent?.match(/leg (\d+)/)?.[1]);
    const times = [];
    while (times.length < taps && leg() < untilLeg) {
      const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".prompt button")]);
      const next = buttons.find((it) => step.test(it.textContent?.trim() ?? "") && !it.closest("[hidden], [inert]"));
      if (!next) throw new Error("the leg asks something that the bench cannot answer");
      const start = performance.now();
      next.click();
      await (taps < Infinity ? painted() : turn());
      times.push(performance.now() - start);
      // Closer together than a GM's, so whatever a tap leaves for later is paid for by the next.
      if (taps < Infinity) await new Promise((done) => setTimeout(done, 60)).then(painted);
    }
    return times;
  }, how);

/** @param {Page} page */
async function timedTaps(page) {
  await slowDown(page, 4);
  await play(page, { taps: 20 });
  const times = await play(page, { taps: 160 });
  await slowDown(page, 1);
  return times;
}

/**
 * Tables that all apply on the journey, with counts, creatures and "roll twice".
 * @param {number} count
 */
function tablesFile(count) {
  const texts = ["2d6 wolves", "A pedlar with 3d6 × 10 gp", "1d4 + 2 bandits and 1 thug", "A standing stone"];
  /** @type {(table: number, row: number) => string} */
  const line = (table, row) => `| ${row + 1} | ${row < 19 ? `${texts[row % 4]}, at mark ${table}` : "Roll twice"} |`;
  const rows = (/** @type {number} */ table) => Array.from({ length: 20 }, (_, row) => line(table, row)).join("\n");
  const table = (/** @type {number} */ at) => `## Wilds ${at}\n\n| d20 | Event |\n|---|---|\n${rows(at)}\n`;
  return Array.from({ length: count }, (_, at) => table(at)).join("\n");
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {number} [tables]
 */
export async function timeAJourney(bench, tables = 0) {
  const page = await bench.visit();
  await planJourney(page, { mode: "Combined", terrain: "Forest", days: 200 });
  await setOut(page);
  if (tables > 0) {
    await tap(page, "Menu", "Open a file or link");
    await pick(page, tablesFile(tables));
    await tap(page, `Add ${tables} tables`);
    await page.getByRole("link", { name: "Travel" }).press("Enter");
    await page.locator(".prompt").waitFor();
  }
  const times = await timedTaps(page);
  await page.context().close();
  return times;
}

/** @param {import("./bench.js").Bench} bench */
export async function tapToPaint(bench) {
  const rounds = await bench.turnAbout(3, timeAJourney);
  bench.compare("Tap to paint, median", rounds, (times) => quantile(times, 0.5), 0.6);
  bench.compare("Tap to paint, 95th percentile", rounds, (times) => quantile(times, 0.95), 0.6);
}

/** @param {import("./bench.js").Bench} bench */
export async function manyTables(bench) {
  const [bare, laden] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < 3; round++) {
    bare.push(...(await timeAJourney(bench)));
    laden.push(...(await timeAJourney(bench, 200)));
  }
  for (const [name, share] of Object.entries({ median: 0.5, "95th percentile": 0.95 })) {
    const [none, many] = [bare, laden].map((times) => quantile(times, share));
    const detail = `${Math.round(many)} ms against ${Math.round(none)} ms`;
    bench.report(`A tap with 200 tables against one with none, ${name}`, many / none, { atMost: 1.2 }, detail);
  }
}

/** @param {import("./bench.js").Bench} bench */
export async function longCampaign(bench) {
  const page = await bench.visit();
  const stored = () => page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  await planJourney(page, { mode: "Combined", terrain: "Swamp", days: 3000 });
  await setOut(page);
  await play(page, { untilLeg: 100 });
  const early = quantile(await timedTaps(page), 0.5);
  await play(page, { untilLeg: 1001 });
  const campaign = await stored();
  bench.report("Storage for 1,000 legs of Combined, characters", campaign, { atMost: 600_000 });
  const late = quantile(await timedTaps(page), 0.5);
  bench.report(
    "A tap at 1,000 legs against one at 100",
    late / early,
    { atMost: 1.5 },
    `medians of ${Math.round(late)} and ${Math.round(early)} ms`,
  );
  const withoutMap = await stored();
  await tap(page, "Menu", "Open a file or link");
  await useMap(page, 100);
  const withMap = (await page.getByText("Not saved").count()) ? Infinity : await stored();
  bench.report(
    "Storage with a 100 × 100 map beside it, characters",
    withMap,
    { atMost: 2_500_000 },
    `the map adds ${withMap - withoutMap}`,
  );
}
