import { planJourney, tap } from "./bench.js";

/**
 * The question that the app puts to its worker for this plan, under clear skies.
 * @param {import("./bench.js").Bench} bench
 * @param {Parameters<typeof planJourney>[1]} plan
 * @returns {Promise<string>}
 */
async function question(bench, plan) {
  const page = await bench.visit();
  await planJourney(page, plan);
  await tap(page, /^Weather/);
  const asked = page.evaluate(
    () =>
      new Promise(
        (heard) =>
          (Worker.prototype.postMessage = (/** @type {string[]} */ message) => message[3] && heard(message[3])),
      ),
  );
  await page.getByLabel("Each leg’s weather").selectOption("Always clear");
  return asked.finally(() => page.close());
}

/** @param {import("./bench.js").Bench} bench */
export async function forecastSpeed(bench) {
  const questions = [
    await question(bench, { mode: "Three Checks", terrain: "Mountains", days: 15 }),
    await question(bench, { mode: "Journey HP", terrain: "Forest", days: 15 }),
    await question(bench, { mode: "Journey HP", terrain: "Forest", days: 150 }),
  ];
  const page = await bench.visit();
  await page.route("**/baseline.mjs", (route) =>
    route.fulfill({ path: "bench/baseline.mjs", contentType: "text/javascript" }),
  );
  await page.addScriptTag({ url: "waymark-worker.js" });
  const measured = await page.evaluate(
    async ([baselineAddress, mountains, short, long]) => {
      const { simulate } = await import(baselineAddress);
      const { memory } = await wasm_bindgen({ module_or_path: "waymark-worker_bg.wasm" });
      const [runs, { play_runs: play }] = [100_000, wasm_bindgen];
      const contenders = [
        () => simulate(runs).p_death,
        () => play(mountains, runs),
        () => play(short, runs),
        () => play(long, runs),
      ];
      const best = contenders.map(() => ({ time: Infinity, deaths: 0 }));
      play(long, 100);
      const bytes = memory.buffer.byteLength;
      // In turns, so that a busy moment costs them all alike.
      for (let round = 0; round < 5; round++) {
        for (const [at, contender] of contenders.entries()) {
          await new Promise((done) => setTimeout(done, 50));
          const [start, deaths] = [performance.now(), contender()];
          best[at] = { time: Math.min(best[at].time, performance.now() - start), deaths };
        }
      }
      return { best, growth: memory.buffer.byteLength - bytes };
    },
    [`${bench.url}baseline.mjs`, ...questions],
  );
  const [baseline, ours, short, long] = measured.best;
  if (Math.abs(baseline.deaths - ours.deaths) > 0.012)
    throw new Error("the forecast and the baseline are not answering the same question");
  const rates = `${Math.round(1e5 / ours.time)} and ${Math.round(1e5 / baseline.time)} journeys a millisecond`;
  bench.report("“15 days of mountains” against the baseline", baseline.time / ours.time, { atLeast: 1.3 }, rates);
  bench.report("Journey HP, ten times the route", long.time / short.time, { atMost: 12 });
  bench.report("Memory that 100,000 runs add to 100, bytes", measured.growth, { atMost: 0 });
}
