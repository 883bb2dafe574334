// Whether reading a file takes time in proportion to its size.

/** @typedef {import("./bench.js").Bench} Bench */

const ROW_LENGTH = 9000;
const FEW_ROWS = 100;
const OPENERS = ["<", "<a ", "[[", "@a[", "**a *", "`dice: ["];

/**
 * Runs in the page. It answers with the milliseconds that a worker takes over a list whose rows never close a mark.
 * @param {{ opener: string, rows: number, length: number }} list
 * @returns {Promise<number>}
 */
function timeReading({ opener, rows, length }) {
  const file = new Blob([`- ${opener.repeat(length / opener.length)}\n`.repeat(rows)]);
  const worker = new Worker("file-worker.js");
  const started = performance.now();
  worker.postMessage(["open", "list.txt", file, JSON.stringify({ kind: null, sheets: [], terrains: [], tables: [] })]);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data: [outcome, answer] }) => {
      worker.terminate();
      if (outcome === "done" && answer.includes('"Tables"')) resolve(performance.now() - started);
      else reject(new Error(`the list of ${opener} was not read`));
    };
  });
}

/** @param {Bench} bench */
export async function unclosedMarkup(bench) {
  const page = await bench.visit();
  const totals = [0, 0];
  for (const opener of OPENERS) {
    for (const [at, rows] of [FEW_ROWS, 10 * FEW_ROWS].entries()) {
      totals[at] += await page.evaluate(timeReading, { opener, rows, length: ROW_LENGTH });
    }
  }
  const [small, large] = totals.map((total) => Math.round(total / OPENERS.length));
  const detail = `${large} ms against ${small} ms`;
  bench.report("Reading 9 MB of unclosed markup against a tenth of it", large / small, { atMost: 12 }, detail);
  await page.close();
}
