import { expect, test } from "./support/gm.js";
import { hexMap } from "./support/map.js";

test.use({ hasTouch: true });

test("a new GM's first evening, offline after the first load", async ({ gm, page, site }) => {
  await gm.start("Combined", "Start my own");
  await gm.isInstalled();
  await site.stop();

  await gm.tap("Open a file");
  const template = await gm.download("Party template");
  await gm.pick({ "party.csv": `${template}Ilse,Cleric,5,2,4,0,4,no,no,yes,0\r\n` });
  await gm.tap("Add to the party");

  await page.getByRole("link", { name: "Map" }).click();
  await gm.tap("Start a map", "Size and scale");
  await gm.type("Scale", "24");
  await gm.tap("Save", "Terrain", "Mountains");
  const map = await hexMap(page, 20, 14);
  await map.touch([[4, 5]], [[4, 14]]);
  await gm.tap("Route");
  await page.getByLabel(/^Draw my own/).check();
  for (const hex of [
    [4, 4],
    [4, 14],
  ])
    await map.tap(hex);
  await gm.tap("Take it: As drawn");
  await gm.type("To", "The Eyrie");

  const deaths = async () => Number((await gm.forecast()).match(/(\d+)%\s+someone dies/)[1]);
  const risk = await deaths();
  await gm.button(/^Use/).first().click();
  expect(await deaths()).toBeLessThan(risk);

  await gm.tap("Set out", "Disaster", "Undo", "Great", "Success", "Success", "Success", "12");
  await gm.tap(/^Ilse .*Cleric/, "Hit Dice (d8): less", "3rd-level slots: less", "Close");
  await page.reload();
  await gm.tap("Played", "Success");
  await expect(gm.field("Ilse recovers").locator(":checked")).toHaveText("3rd-level slots +1");
  await gm.playUntil("Arrived at The Eyrie");

  await gm.tap("Share");
  const player = await page.context().newPage();
  await player.goto(await gm.field("Player link").inputValue());
  await expect(player.getByText("The party arrives at The Eyrie.")).toBeVisible();

  await page.getByRole("link", { name: "Travel" }).click();
  expect(JSON.parse(await gm.download("Back up the campaign")).waymark).toBe(2);
  const lastDay = Number((await player.getByText(/^Arrived on day/).innerText()).match(/\d+/));
  await gm.tap("Plan the way back", "Set out");
  await gm.sees(`Day ${lastDay + 1}, leg 1`);
  await page.getByRole("link", { name: "Journal" }).click();
  await gm.field("Journey").selectOption({ index: 1 });
  await gm.sees("Ilse: 3rd-level slots from 2 to 1.");
});
