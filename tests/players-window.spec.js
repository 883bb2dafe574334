// The players' view on a second screen of the GM's device.
import { PNG } from "pngjs";
import { Gm, expect, test } from "./support/gm.js";
import { hexMap } from "./support/map.js";
import { dropFile } from "./support/storage.js";

async function secondWindow(gm) {
  await gm.tap("Share");
  const [window] = await Promise.all([
    gm.page.context().waitForEvent("page"),
    gm.page.getByRole("link", { name: "Second window" }).click(),
  ]);
  await gm.go("travel");
  return new Gm(window, gm.url);
}

test("it follows live, and takes two steps to leave", async ({ gm }) => {
  await gm.start("Three Checks");
  const tv = await secondWindow(gm);
  await expect(tv.button(/^Bren/)).toContainText("5/5");
  await gm.tap("Disaster");
  await expect(tv.button(/^Bren/)).toContainText("3/5");

  await gm.tap("Players");
  await gm.page.goBack();
  await expect(gm.page).toHaveURL(/players$/);
  await gm.tap("Leave");
  expect(await gm.screen()).not.toContain("DC");
  await gm.tap("Show the GM’s screen");
  await gm.sees(/^DC \d+/);
});

test("it stays with its campaign, whatever is opened or deleted, and comes back with it", async ({ gm, another }) => {
  await gm.start("Three Checks");
  const windows = [await secondWindow(gm), await another.tab("#/players")];
  const allShow = async (text) => {
    for (const tv of windows) {
      await tv.sees(text);
      await tv.page.reload();
      await tv.sees(text);
      await expect(tv.page.getByText(/Traitor|Campaigns/).filter({ visible: true })).toHaveCount(0);
    }
  };
  await gm.go("start");
  await gm.tap("Start my own");
  await gm.recruit("Traitor,Rogue,5");
  await allShow("Bren");

  await gm.go("campaigns");
  const backup = await gm.download(/^Back up The road/);
  await gm.tap(/^Delete The road/);
  await allShow("There is nothing to show");
  await gm.tap("Bring back");
  await allShow("Bren");
  await gm.tap(/^Delete The road/, "Delete for good", "Delete it");
  await allShow("There is nothing to show");
  await dropFile(gm, "backup.json", backup);
  await gm.tap("Restore it", "Disaster");
  for (const tv of windows) await expect(tv.button(/^Bren/)).toContainText("3/5");
});

test("it shows an abandoned journey as abandoned, short of its end", async ({ gm }) => {
  await gm.start("Three Checks");
  const tv = await secondWindow(gm);
  await gm.playUntil(/leg 2/);
  await gm.tap("More for this leg", /^Abandon/);
  await tv.sees("The journey was abandoned");
  for (const { page } of [gm, tv]) {
    await expect.poll(async () => (await page.locator(".marker").boundingBox()).x).toBeLessThan(1180 / 2);
  }
});

test("a link or a file that is opened in it gets an answer", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.tap("Share");
  const link = await gm.field("GM link").inputValue();
  await gm.tap("Players’ view");
  await dropFile(gm, "party.csv", "Name,Level\nAsh,3");
  await gm.sees("Files are not opened in the players’ view.");
  await page.goto(link);
  await gm.tap("Stay here");
  await expect(page).toHaveURL(/players$/);
  await page.goto(link);
  await gm.sees("A link was opened in this window.");
  await gm.tap("Open the link");
  await gm.sees("This holds a GM’s secrets.");
});

test.describe("with a map wider than its frame", () => {
  test.use({ hasTouch: true });

  async function showsParty(tv) {
    const { data } = PNG.sync.read(await tv.page.locator(".hex-frame").screenshot());
    const accent = await tv.page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--accent"));
    const colour = Buffer.from(accent.trim().slice(1), "hex");
    return data.includes(Buffer.concat(Array(3).fill(Buffer.from([...colour, 255]))));
  }

  test("it keeps the party in frame", async ({ gm, page }) => {
    await gm.start("Three Checks", "Start my own");
    await gm.recruit("Ash,Ranger,20");
    const column = (_, at) => `${String(at + 1).padStart(2, "0")}01 grass`;
    await gm.paste(Array.from({ length: 70 }, column).join("\n"));
    await gm.type("Scale", "1");
    await gm.tap("Use this map", "Reveal");
    const map = await hexMap(page, 70, 1);
    await map.touch([[1, 1]], [[70, 1]]);
    await gm.tap("Route");
    await map.tap([1, 1]);
    await map.tap([70, 1]);
    await gm.tap("Take it: Fastest", "Set out");
    const tv = await secondWindow(gm);
    await expect.poll(() => showsParty(tv)).toBe(true);
    const atFirst = await tv.page.locator(".hex-frame").screenshot();
    await gm.playUntil("The party has arrived", "Success");
    await tv.sees("At the journey’s end");
    await expect.poll(() => tv.page.locator(".hex-frame").screenshot()).not.toEqual(atFirst);
    await expect.poll(() => showsParty(tv)).toBe(true);
  });
});
