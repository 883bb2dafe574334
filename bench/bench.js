// What the parts of the bench share.
import { mkdirSync, writeFileSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * @template T
 * @typedef {{ now: T[], earlier: T[] }} Rounds
 */

export class Bench {
  misses = 0;

  /**
   * @param {import("@playwright/test").Browser} browser
   * @param {string} url
   * @param {string} [earlierUrl] A build to compare with.
   */
  constructor(browser, url, earlierUrl) {
    this.browser = browser;
    this.url = url;
    /** @type {Bench | undefined} */
    this.earlier = earlierUrl ? new Bench(browser, earlierUrl) : undefined;
  }

  /**
   * Measures this build and the earlier one by turns, so that both meet the same load on the machine.
   * @template T
   * @param {number} rounds
   * @param {(bench: Bench) => Promise<T>} measure
   * @returns {Promise<Rounds<T>>}
   */
  async turnAbout(rounds, measure) {
    /** @type {Rounds<T>} */
    const results = { now: [], earlier: [] };
    for (let round = 0; round < rounds; round++) {
      if (this.earlier) results.earlier.push(await measure(this.earlier));
      results.now.push(await measure(this));
    }
    return results;
  }

  /**
   * Reports the ratio of two medians. With no earlier build there is only a time, and no target.
   * @template T
   * @param {string} what
   * @param {Rounds<T>} rounds
   * @param {(result: T) => number} milliseconds
   * @param {number} atMost
   */
  compare(what, rounds, milliseconds, atMost) {
    const [now, earlier] = [rounds.now, rounds.earlier].map((all) => quantile(all.map(milliseconds), 0.5));
    if (!this.earlier) return console.log(`       ${what}: ${Math.round(now)} ms, with no earlier build to compare`);
    this.report(what, now / earlier, { atMost }, `${Math.round(now)} ms against ${Math.round(earlier)} ms`);
  }

  /** A first visit, on a tablet. */
  async visit() {
    const page = await this.browser.newPage({ viewport: { width: 1180, height: 820 }, serviceWorkers: "block" });
    await page.goto(this.url, { waitUntil: "networkidle" });
    return page;
  }

  /**
   * @param {string} what
   * @param {number} value
   * @param {{ atMost?: number, atLeast?: number }} target
   * @param {string} [detail]
   */
  report(what, value, { atMost = Infinity, atLeast = -Infinity }, detail = "") {
    const met = value <= atMost && value >= atLeast;
    const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
    this.misses += Number(!met);
    console.log(`${met ? "met   " : "MISSED"} ${what}: ${Number(value.toFixed(2))} (target: ${target}) ${detail}`);
  }
}

/**
 * By keyboard, since two quick clicks on one spot would be a double tap.
 * @param {Page} page
 * @param {(string | RegExp)[]} names
 */
export async function tap(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).last().press("Enter");
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string | number} text
 */
export async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(String(text));
  await page.getByLabel(label, { exact: true }).blur();
}

/**
 * Through a real file, since Playwright would decode a buffer on the page's own thread.
 * @param {Page} page
 * @param {string} text
 */
export async function pick(page, text) {
  mkdirSync("test-results", { recursive: true });
  writeFileSync("test-results/picked.txt", text);
  await page.locator("input[type=file]").setInputFiles("test-results/picked.txt");
}

/** The four characters of "15 days of mountains". */
const MOUNTAINEERS = ["Bren,5,5,0,6,0,no", "Vex,5,2,0,0,0,no", "Rook,5,2,6,0,3,no", "Ilse,5,2,0,0,0,yes"];

/**
 * Plans one stretch for a party, given as rows.
 * @param {Page} page
 * @param {{ mode: string, terrain: string, days: number, party?: string[] }} plan
 */
export async function planJourney(page, { mode, terrain, days, party = MOUNTAINEERS }) {
  const header = "Name,Level,Con save,Survival,Cartography,Wisdom modifier,Cook's utensils";
  await tap(page, new RegExp(`^${mode}`), "Start my own", "Open a file");
  await type(page, "Or paste text, cells or a link", [header, ...party].join("\n"));
  await tap(page, "Read it", "Add to the party", "Plan the route", terrain, `Edit ${terrain}`);
  await type(page, "Length", days);
  await tap(page, "Done");
}

/**
 * Turns down the offer to tune a deadly road.
 * @param {Page} page
 */
export async function setOut(page) {
  await tap(page, "Set out");
  const asItIs = page.getByRole("button", { name: "Set out as it is" });
  await asItIs.or(page.locator(".prompt")).waitFor();
  if (await asItIs.isVisible()) await asItIs.press("Enter");
}

/**
 * @param {Page} page
 * @param {number} rate
 */
export async function slowDown(page, rate) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
