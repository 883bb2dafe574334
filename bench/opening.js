// How soon the app opens on a slow tablet with a modest connection, against an earlier build.
import { slowDown, tap } from "./bench.js";

/** @typedef {import("./bench.js").Page} Page */
/** @typedef {{ start: number, keypad: number, reopened: number }} Opening Milliseconds since the navigation began. */

const ROUNDS = 9;
const START = "Try a sample journey";
const KEYPAD = "Roll this one";
const BYTES_A_SECOND = 10_000_000 / 8;

/**
 * Runs in the page before its own scripts. Notes when each button is first painted, and taps Start's at once.
 * @param {{ START: string, KEYPAD: string }} labels
 */
function watchButtons({ START, KEYPAD }) {
  /** @type {(label: string) => Promise<HTMLElement>} */
  const painted = (label) =>
    new Promise((found) => {
      const look = () => {
        const isIt = (/** @type {HTMLElement} */ it) => it.textContent?.trim() === label && it.checkVisibility();
        const button = [...document.querySelectorAll("button")].find(isIt);
        if (!button) return requestAnimationFrame(look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => found(button);
        port2.postMessage(null);
      };
      requestAnimationFrame(look);
    });
  painted(START).then((button) => (performance.mark("start"), button.click()));
  painted(KEYPAD).then(() => (performance.mark("keypad"), console.log("keypad")));
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 */
async function openSlowly(context, url) {
  const page = await context.newPage();
  const link = await context.newCDPSession(page);
  await link.send("Network.enable");
  await link.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await slowDown(page, 4);
  await page.addInitScript(watchButtons, { START, KEYPAD });
  const shown = page.waitForEvent("console", (message) => message.text() === "keypad");
  await page.goto(url, { waitUntil: "commit" });
  await shown;
  /** @param {string} name */
  const timeOf = (name) => page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime, name);
  return { page, start: await timeOf("start"), keypad: await timeOf("keypad") };
}

/**
 * A first visit that taps the sample and enters a roll, and then a return to it in a new tab.
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<Opening>}
 */
export async function openTwice(bench) {
  const context = await bench.browser.newContext({ viewport: { width: 1180, height: 820 } });
  const first = await openSlowly(context, bench.url);
  await tap(first.page, "12");
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.page.close();
  const second = await openSlowly(context, bench.url);
  await context.close();
  return { start: first.start, keypad: first.keypad, reopened: second.keypad };
}

/** @param {import("./bench.js").Bench} bench */
export async function openingSpeed(bench) {
  const rounds = await bench.turnAbout(ROUNDS, openTwice);
  bench.compare("First visit, until Start takes a tap", rounds, (it) => it.start, 0.5);
  bench.compare("First visit, until the sample's keypad shows", rounds, (it) => it.keypad, 0.85);
  bench.compare("Return visit, until the open leg's keypad shows", rounds, (it) => it.reopened, 0.8);
}
