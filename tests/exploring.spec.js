// Going hex by hex on the Travel screen, and what the players' window makes of it.
import { drawMap } from "../tools/draw-map.js";
import { outOfSight } from "./support/fit.js";
import { expect, test } from "./support/gm.js";
import { colours, pictureMap, pressHex, tapNorth } from "./support/map.js";

const status = (gm) => gm.page.locator(".status");

test("the hexcrawl is one tap from Start, and a lost party is followed, corrected and put right", async ({
  gm,
  page,
  another,
}) => {
  await gm.start("Day by Day", "Try a hexcrawl");
  await gm.sees("Which way?");
  await expect(status(gm)).toContainText("Food for 8 days");
  const players = await another.tab("#/players");
  await players.sees("Exploring from Withy Cross");
  await page.bringToFront();

  await tapNorth(gm, 3);
  await gm.tap("2");
  await gm.sees("They got lost today, and think that they are in 0704. They veer left.");
  await gm.tap("Played");
  await expect(status(gm)).toContainText("hex 0505");
  await gm.sees("Withy Cross is 2 hexes south-east");
  await players.sees("Sixty slate headstones");
  expect(await players.screen()).not.toMatch(/got lost|veer|Navigation|0505/);

  await gm.tap(/correct 2$/, "15");
  await gm.sees("No longer applies: playing “Stennet Churchyard”");
  await expect(page.locator(".astray")).toBeHidden();
  await expect(players.page.locator("main")).not.toContainText("Sixty slate headstones");

  await gm.tap("Undo");
  await gm.sees("They got lost today");
  await gm.stored();
  await page.reload();
  await gm.tap("They realise");
  await expect(page.locator(".astray")).toBeHidden();
  await players.sees("realises that it lost its way on day 1");
});

test("a quiet day is a heading and one more tap, and an impossible heading changes nothing", async ({ gm }) => {
  await gm.start("Three Checks", "Try a hexcrawl");
  await gm.go("events");
  await gm.tap("Off");
  await gm.go("travel");
  await gm.sees("Which way?");
  const before = await gm.stored();
  await tapNorth(gm, 0);
  await gm.sees("The party is in that hex already.");
  expect(await gm.stored()).toEqual(before);
  await pressHex(gm.page, ...Array(7).fill("Right"));
  await gm.tap("Roll the whole leg");
  await expect(status(gm)).toContainText("Day 2, leg 2");
  await gm.sees("Yesterday");
  const [notice, way] = await Promise.all([".notice", ".which-way"].map((it) => gm.page.locator(it).boundingBox()));
  expect(notice.x + notice.width).toBeLessThan(way.x);
  await gm.tap("Keep going to 1406");
  await gm.sees("The party heads east.");
});

test("the keyboard's focus follows the question, from the way to the keypad and back", async ({ gm, page }) => {
  await gm.start("Day by Day", "Try a hexcrawl");
  await gm.go("events");
  await gm.tap("Off");
  await gm.go("travel");
  await tapNorth(gm, 1);
  await gm.button("Success").press("Enter");
  await gm.sees("Which way now?");
  await expect(page.getByRole("region", { name: "Which way" })).toBeFocused();
  await gm.tap("Make camp and roll the rest");
  await gm.sees("Day 2, leg 2");
  await gm.button("Keep going north").press("Enter");
  await expect(gm.button("Success")).toBeVisible();
  await expect(page.getByRole("region", { name: "Now" })).toBeFocused();
});

test("from a mode with a pool and no map to a blank one that is filled in, and on to a destination", async ({
  gm,
  page,
}) => {
  await gm.start("Combined", "Start my own");
  await gm.recruit("Ash,Ranger,5", "Bay,Cleric,5");
  await gm.go("travel");
  await gm.tap("Explore");
  await gm.sees("so they need a destination");
  await gm.tap(/^Switch to Day by Day/, /^Start on a blank map/);
  await gm.sees("What is in hex 3030?");
  await gm.tap("Grassland");
  await tapNorth(gm, 2);
  await gm.sees("What is in hex 3029?");
  await gm.tap("Coast", "Success");
  await gm.sees("What is in hex 3028?");
  await gm.tap("Draw it");
  await gm.sees(/^Drawn: /);
  await gm.tap("Undo", "Grassland");
  await gm.playUntil("Which way now?");
  await gm.tap(/^Make camp For the rest of the day/);
  await gm.playUntil("Day 2, leg 2");

  await gm.tap("More for this leg", /^Choose a destination/);
  await pressHex(page, "Down", "Down");
  await gm.tap("Take it: Fastest");
  await expect(status(gm)).toContainText("Day 2, leg 2");
  await expect(page.locator(".landscape").first()).toBeVisible();
  await gm.tap("More for this leg", /^Explore/, "More for this leg", /^End the exploration/);
  await gm.sees("The exploration is over");
});

test("players have the picture round the party only while it cannot get lost", async ({ gm, page, another }) => {
  await gm.start("Three Checks", "Start my own");
  await gm.recruit("Ash,Ranger,5");
  await gm.tap("Menu", "Open a file or link");
  await gm.pick({ "map.png": await drawMap(page) });
  await gm.tap("Use this map");
  await expect(gm.dialog).toBeHidden();
  await gm.tap("Party");
  await (await pictureMap(gm)).tap([2, 4]);
  await gm.go("travel");
  await gm.tap("Explore");
  await expect.poll(async () => (await colours(page)).sea).toBeGreaterThan(0);
  const players = await another.tab("#/players");
  expect((await colours(players.page)).sea).toBe(0);
  await page.bringToFront();
  await gm.go("settings");
  await gm.field(/^Getting lost/).uncheck();
  await players.page.bringToFront();
  await expect.poll(async () => (await colours(players.page)).sea).toBeGreaterThan(0);
});

test.describe("by touch, on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a heading does not also press the key that comes up under the finger", async ({ gm, page }) => {
    await gm.start("Day by Day", "Try a hexcrawl");
    await page.locator(".country canvas[width]").waitFor();
    const { x, y, width, height } = await page.locator(".hex-frame").boundingBox();
    const spot = [x + width / 2 - 54, y + height / 2 + 31];
    await gm.pause();
    await page.touchscreen.tap(...spot);
    await gm.sees("The party heads south-west.");
    expect(await page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest(".keys"), spot)).toBe(true);
    await gm.tap("Undo");
    await gm.sees("Undid the heading.");
  });
});

for (const [width, height] of [
  [1180, 820],
  [820, 1180],
]) {
  test(`with six characters at ${width}×${height}, the map and every question are in sight`, async ({
    gm,
    page,
  }, info) => {
    await page.setViewportSize({ width, height });
    await gm.start("Day by Day", "Try a hexcrawl");
    await gm.recruit("Ash,Ranger,5", "Bay,Cleric,5");
    await gm.go("travel");
    const check = async (name) => {
      await page.screenshot({ path: info.outputPath(`${name}.png`) });
      expect.soft(await page.evaluate(outOfSight), name).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), name).toBe(height);
      expect.soft((await page.locator(".hex-frame").boundingBox()).height, name).toBeGreaterThan(200);
    };
    await gm.sees("Which way?");
    await check("way");
    await tapNorth(gm, 3);
    await check("navigation");
    await gm.tap("2");
    await check("scene");
    await gm.tap("Played");
    await check("dusk");
    await gm.tap(/^March one hour more/);
    await check("saves");
  });
}
