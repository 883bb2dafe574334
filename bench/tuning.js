import { planJourney, quantile, slowDown, tap } from "./bench.js";

/** @typedef {import("./bench.js").Page} Page */

/** Level 4, with +2 on every roll: the jungle kills one of them on nearly every trip. */
const UNTRAINED = ["Ash", "Bay", "Cole", "Dell"].map((name) => `${name},4,2,2,2,1,no`);

/**
 * That party and fifteen days of jungle, with every message to the worker kept in `asked`.
 * @param {import("./bench.js").Bench} bench
 * @param {string} mode
 */
async function jungle(bench, mode) {
  const page = await bench.visit();
  const asked = await page.evaluateHandle(() => {
    const [questions, post] = [/** @type {Record<string, string>} */ ({}), Worker.prototype.postMessage];
    Worker.prototype.postMessage = function (/** @type {string[]} */ message) {
      questions[message[2]] = message[3];
      post.call(this, message);
    };
    return questions;
  });
  await planJourney(page, { mode, terrain: "Jungle", days: 15, party: UNTRAINED });
  await page.locator(".forecast[aria-busy=false]").waitFor();
  await tap(page, "Tune the road");
  await page.locator(".finding[aria-busy=false]").waitFor();
  return { page, asked: await asked.jsonValue() };
}

/**
 * Both in the worker's wasm, by turns, best of five. The plain forecast seeks no advice.
 * @param {Page} page
 * @param {Record<string, string>} asked
 */
async function timeSearch(page, asked) {
  await page.addScriptTag({ url: "waymark-worker.js" });
  return page.evaluate(async ({ advise, tune }) => {
    await wasm_bindgen({ module_or_path: "waymark-worker_bg.wasm" });
    const starts = [() => new wasm_bindgen.Forecaster(advise, false), () => new wasm_bindgen.Tuner(tune)];
    const best = starts.map(() => ({ time: Infinity, news: /** @type {string[]} */ ([]) }));
    for (let round = 0; round < 5; round++) {
      for (const [at, start] of starts.entries()) {
        await new Promise((done) => setTimeout(done, 50));
        const [began, job, news] = [performance.now(), start(), /** @type {string[]} */ ([])];
        while (!job.is_done()) news.push(job.step() ?? "");
        best[at] = { time: Math.min(best[at].time, performance.now() - began), news: news.filter(Boolean) };
        job.free();
      }
    }
    const [plain, tuned] = best.map(({ news }) => JSON.parse(news[news.length - 1]));
    /** @type {(tally: { runs: number, deaths: number }) => number} */
    const percent = ({ runs, deaths }) => (100 * deaths) / runs;
    return {
      times: best.map(({ time }) => time),
      before: percent(plain.tally),
      after: percent(tuned.Done.tally),
      reports: best[1].news.length - 1,
    };
  }, asked);
}

/**
 * The milliseconds from a tap on another number of scenes to the end of the next paint. Each tap starts a search, so
 * every other one waits for that to end, and the rest come while it runs.
 * @param {Page} page
 */
const timeTaps = (page) =>
  page.evaluate(async () => {
    const buttons = [...document.querySelectorAll("dialog[open] button")].filter((it) =>
      /^(12|20)$/.test(it.textContent?.trim() ?? ""),
    );
    const painted = () => new Promise(requestAnimationFrame).then(() => new Promise((done) => setTimeout(done)));
    const isSearching = () => document.querySelector(".finding[aria-busy=true]") !== null;
    const times = { idle: /** @type {number[]} */ ([]), searching: /** @type {number[]} */ ([]) };
    for (let round = 0; round < 60; round++) {
      await painted();
      while (round % 2 === 0 && isSearching()) await painted();
      const [start, list] = [performance.now(), isSearching() ? times.searching : times.idle];
      /** @type {HTMLElement} */ (buttons[round % 2]).click();
      await painted();
      list.push(performance.now() - start);
    }
    return times;
  });

/** @param {import("./bench.js").Bench} bench */
export async function tuning(bench) {
  for (const mode of ["Three Checks", "Combined"]) {
    const { page, asked } = await jungle(bench, mode);
    const { times, before, after, reports } = await timeSearch(page, asked);
    bench.report(`The jungle in ${mode}, tuned: % of trips with a death`, after, { atMost: 2 }, `from ${before}%`);
    const detail = `${Math.round(times[1])} ms against ${Math.round(times[0])} ms, with ${reports} reports of progress`;
    bench.report("Tuning it against one plain forecast", times[1] / times[0], { atMost: 20 }, detail);
    if (mode !== "Combined") continue;
    await slowDown(page, 4);
    const { idle, searching } = await timeTaps(page);
    const [quiet, busy] = [idle, searching].map((all) => quantile(all, 0.5));
    const taps = `${Math.round(busy)} ms against ${Math.round(quiet)} ms, of ${searching.length} and ${idle.length} taps`;
    bench.report("A tap during a search against one after it, median", busy / quiet, { atMost: 1.1 }, taps);
  }
}
