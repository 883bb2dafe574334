// Several GM tabs on one device.
import { Gm, expect, test } from "./support/gm.js";
import { heads, showsTotals } from "./support/storage.js";

// Taps in each tab within the same millisecond, before either can have heard of the other.
async function tapTogether(...taps) {
  const tap = (button, at) => {
    while (Date.now() < at);
    button.click();
  };
  const buttons = await Promise.all(taps.map(([gm, name]) => gm.button(name).elementHandle()));
  // Both tabs must be waiting by then. One that came late would first hear of the other's tap.
  const at = Date.now() + 500;
  await Promise.all(buttons.map((button) => button.evaluate(tap, at)));
}

// It hears no events and runs no checks until it is woken.
async function sleepingTab(gm) {
  const tab = new Gm(await gm.page.context().newPage(), gm.url);
  await tab.page.addInitScript(() => {
    const { setInterval } = window;
    window.setInterval = (check, every) => setInterval(() => window.isAwake && check(), every);
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, (event) => window.isAwake || event.stopImmediatePropagation(), true);
  });
  await tab.visit();
  await tab.button("12").waitFor();
  return tab;
}

const wake = (tab) => tab.page.evaluate(() => (window.isAwake = true));

test("two tabs follow each other, and one that missed the news does not overwrite", async ({ gm, another }) => {
  await gm.start("Combined");
  const [other, deaf] = [await another.tab(), await sleepingTab(gm)];
  await gm.tap("12");
  await showsTotals(other, 12);
  await other.tap("13");
  await expect.poll(async () => (await heads(deaf))[0][1]).toContain('"total":13');
  await deaf.tap("14");
  await deaf.sees("Another tab had moved on");
  await deaf.tap("14");
  await showsTotals(gm, 12, 13, 14);
});

test("of 16 notes added in two tabs at the same moments, all are kept", async ({ gm, page, another }) => {
  await gm.start("Combined");
  await gm.go("journal");
  const tabs = [gm, await another.tab("#/journal")];
  for (let round = 0; round < 8; round++) {
    for (const [side, tab] of tabs.entries()) {
      await tab.tap("Add a note");
      await tab.type("Note", `Note ${round} from ${side}`);
    }
    await tapTogether(...tabs.map((tab) => [tab, "Add for the GM only"]));
    // On a busy machine one tap may come late enough to be refused, which leaves its dialog open.
    for (const tab of tabs) if (await tab.dialog.isVisible()) await tab.tap("Add for the GM only");
    for (const tab of tabs) await expect(tab.page.getByText(/Note \d from/)).toHaveCount(2 * round + 2);
  }
  await page.reload();
  await expect(page.getByText(/Note \d from/)).toHaveCount(16);
  await expect(page.getByText("damaged")).toHaveCount(0);
});

test("a tap that loses its turn is done again on top of the other tab's", async ({ gm, page, another }) => {
  await gm.start("Combined");
  const other = await another.tab("#/journal");
  await page.evaluate(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...asked) => new Promise((go) => (window.goOn = go)).then(() => request(...asked));
    window.stopWaiting = () => (delete navigator.locks.request, window.goOn());
  });
  await gm.tap("12");
  await other.tap("Add a note");
  await other.type("Note", "From the other tab");
  await other.tap("Add for the GM only");
  await page.evaluate(() => window.stopWaiting());
  await expect.poll(async () => (await heads(other))[0][1]).toMatch(/^(?=.*"total":12)(?=.*From the other tab)/s);
  await showsTotals(gm, 12);
});

test.describe("when the storage is cleared while a tab that has missed a roll sleeps", () => {
  async function clearBetween(gm) {
    await gm.start("Combined");
    await gm.stored();
    const [ahead, stale] = [await sleepingTab(gm), await sleepingTab(gm)];
    await gm.page.close();
    await ahead.tap("12");
    await expect.poll(async () => (await heads(stale))[0][1]).toContain('"total":12');
    await stale.page.evaluate(() => localStorage.clear());
    return [ahead, stale];
  }

  async function catchUp(tab) {
    await expect.poll(() => heads(tab)).toHaveLength(1);
    await wake(tab);
    await tab.page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  }

  test("its waking does not wind the other back", async ({ gm }) => {
    const [ahead, stale] = await clearBetween(gm);
    await wake(stale);
    await catchUp(ahead);
    for (const tab of [stale, ahead]) await showsTotals(tab, 12);
  });

  test("a roll in it leaves the other's play as a copy", async ({ gm }) => {
    const [ahead, stale] = await clearBetween(gm);
    await stale.tap("5");
    await catchUp(ahead);
    await ahead.sees("That play goes on here, as a copy");
    await showsTotals(ahead, 12);
    await showsTotals(stale, 5);
  });
});

test("of two totals for one roll at the same moment, one counts and the other tab is told", async ({ gm, another }) => {
  await gm.start("Combined");
  const other = await another.tab();
  await tapTogether([gm, "12"], [other, "17"]);
  const isTold = (tab) => tab.page.getByText("Another tab had moved on").isVisible();
  await expect.poll(async () => (await isTold(gm)) !== (await isTold(other))).toBe(true);
  const kept = (await isTold(gm)) ? 17 : 12;
  for (const tab of [gm, other]) await showsTotals(tab, kept);
  await gm.page.reload();
  await showsTotals(gm, kept);
});

test("a tap is saved if the page closes before its turn, and where there are no locks", async ({ gm, page }) => {
  await gm.start("Combined");
  await page.evaluate(() => void (navigator.locks.request = () => new Promise(() => {})));
  await gm.tap("12");
  await page.addInitScript(() => delete Navigator.prototype.locks);
  await page.reload();
  await gm.tap("13");
  await expect.poll(async () => (await heads(gm))[0][1]).toContain('"total":13');
  await showsTotals(gm, 12, 13);
});

test("each tab keeps to its own campaign through a reload", async ({ gm, page, another }) => {
  await gm.start("Combined");
  await gm.tap("12");
  const other = await another.tab("#/start");
  await other.tap("Try a sample journey", "7");
  await page.reload();
  await showsTotals(gm, 12);
  await other.page.reload();
  await showsTotals(other, 7);
  await showsTotals(await another.tab(), 7);
});

test("a half-written event outlasts the journey's end, and deletion, in another tab", async ({ gm, another }) => {
  await gm.start("Combined");
  await gm.go("events");
  await gm.tap("Plan an event");
  await gm.field("Read aloud").fill("A rider comes");
  const other = await another.tab();
  await other.tap("12", "More for this leg", /^Abandon/);
  await other.go("campaigns");
  await other.tap(/^Delete The road/, "Delete for good", "Delete it");
  await gm.sees("Another tab has deleted this campaign.");
  // Longer than the check that writes a lost save again.
  await gm.page.waitForTimeout(2_500);
  expect(await heads(other)).toEqual([]);
  await gm.tap("Save");
  await expect(gm.page.locator(".banner")).toHaveCount(0);
  await other.tap(/^Open The road/);
  await other.go("events");
  await other.sees("A rider comes");
});
