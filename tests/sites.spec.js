import { expect, test } from "./support/gm.js";
import { hexMap } from "./support/map.js";

const KEY = `Hex,Terrain,Name,Description
0101,plains,Harrow,Home.
0102,plains,Glass Well,<b>Dry.</b> The bucket is at [[0301]].
0103,plains,,
0301,glimmer,Moot,Crows hold court over [[Glass Well]].`;

test("a key makes a map, is searched and followed, and its sites are scenes for the GM alone", async ({ gm, page }) => {
  await gm.start("Three Checks", "Start my own");
  await gm.recruit("Ash,Ranger,5");
  await gm.paste(KEY);
  await gm.sees("A hex key with 3 sites");
  await gm.field("“glimmer” is").selectOption("Bog");
  await gm.tap("Use this key", "Sites");
  await gm.field("Search the sites").fill("crows");
  await gm.tap(/^0301 Moot/);
  const card = page.locator(".hex-card").last();
  await expect(card).toContainText("Hex 0301Bog");
  await gm.tap("Glass Well");
  await expect(card).toContainText("<b>Dry.</b>");
  await gm.tap("Edit Glass Well");
  await gm.type("Read aloud", "A well of green glass.");
  await gm.tap("Save", "Add a site");
  await gm.type("Name", "Smugglers’ cache");
  await gm.tap(/^Hidden/, "Save", "Party");

  const map = await hexMap(page, 3, 3);
  await map.tap([1, 1]);
  await gm.tap("Route");
  await map.tap([1, 3]);
  await expect(page.locator(".way").first()).toContainText("2 hexes, 1 site");
  await gm.tap("Take it: Fastest", "Set out", "Success");
  await expect(page.locator(".scene")).toContainText("Glass WellHex 0102A well of green glass.");
  await gm.tap("0301");
  await expect(card).toContainText("Crows hold court");
  await gm.tap("Close", "Played", "Arrive");

  await gm.go("map");
  await gm.sees("The way starts where the party stands");
  await gm.tap("Players");
  await gm.sees("A well of green glass.");
  expect(await gm.screen()).not.toMatch(/bucket|cache|Glass Well/);
});

test("renumbering the map moves the key, or leaves it where it is", async ({ gm, page }) => {
  await gm.start("Three Checks", "Start my own");
  await gm.paste(KEY);
  await gm.tap("Use this key", "Sites");
  const renumber = async (number, sitesMove) => {
    await gm.tap("Size and scale", "Hex numbers");
    await gm.type("The ringed hex is number", number);
    await page.getByLabel(/^Sites keep their numbers/).setChecked(sitesMove);
    await gm.tap("Save");
    await (await hexMap(page, 3, 3)).tap([1, 1]);
  };
  await renumber("0102", true);
  await expect(page.locator(".hex-card")).toContainText(/Hex 0102.*Glass Well/);
  await renumber("1140", false);
  await expect(page.locator(".hex-card")).toContainText(/Hex 1140.*Glass Well/);
});
