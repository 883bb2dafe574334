import { inflateSync } from "node:zlib";
import { expect, test } from "./support/gm.js";
import { hexMap } from "./support/map.js";

test.use({ hasTouch: true });

test("paint by touch, route, travel, change course, and see what the players receive", async ({ gm, page }) => {
  await gm.start("Three Checks", "Start my own");
  await gm.recruit("Ash,Ranger,5", "Bay,Cleric,5");
  await gm.go("map");
  await gm.tap("Start a map", "Terrain", "Swamp");
  let map = await hexMap(page, 20, 14);
  await map.touch([[6, 1]], [[6, 5]], [[6, 11]]);
  await gm.tap("Danger", "Deadly");
  await map.touch([[6, 1]], [[6, 11]]);

  const painted = await gm.stored();
  const fitted = await page.locator("canvas").screenshot();
  await map.touch(
    [
      [8, 7],
      [10, 7],
    ],
    [
      [7, 7],
      [11, 7],
    ],
    [
      [5, 7],
      [13, 7],
    ],
  );
  await page.mouse.move(300, 400);
  await page.mouse.wheel(60, 60);
  expect((await page.locator("canvas").screenshot()).equals(fitted)).toBe(false);
  expect(await gm.stored()).toEqual(painted);

  await gm.tap("Label");
  map = await hexMap(page, 20, 14);
  for (const [hex, label] of [
    [[3, 4], "Home"],
    [[15, 9], "Hidden lair"],
  ]) {
    await map.tap(hex);
    await gm.type("Label", label);
    await gm.tap("Done");
  }
  await gm.tap("Route");
  await map.tap([3, 4]);
  await map.tap([9, 4]);
  await expect(page.locator(".way")).toHaveText([/Fastest6 hexesArrival/, /Safest.*hexesArrival/]);
  await gm.tap("Take it: Fastest");
  await expect(page.locator(".stretch .value")).toHaveText(["half a day", "half a day", "three quarters of a day"]);
  await gm.tap("Set out", "Disaster", "Success", "Success", "Success", "End the leg");

  await gm.go("map");
  map = await hexMap(page, 20, 14);
  await page.getByLabel(/^Draw my own/).check();
  await map.tap([14, 4]);
  await gm.tap("Take it: As drawn");
  await gm.sees("Day 2, leg 2");
  await gm.sees("2 days of road left");
  await expect(page.locator(".card").first()).toContainText("4/5");

  await gm.tap("Share");
  const link = await gm.field("Player link").inputValue();
  const sent = inflateSync(Buffer.from(link.split("/").at(-1), "base64url")).toString();
  expect(sent).toContain("\u0004Home");
  expect(sent).not.toContain("Hidden lair");
  await page.goto(link);
  await expect(page.locator(".players canvas")).toBeVisible();
});

test("a Text Mapper map asks about unknown words, and is routed by keyboard", async ({ gm, page }) => {
  await gm.start("Journey HP", "Start my own");
  await gm.paste('0101 forest\n0102 glimmer\n0103 hill village "Tor"\ninclude https://example.com/tiles.txt');
  await gm.field("“glimmer” is").selectOption("Bog");
  await gm.type("Scale", "24");
  await gm.tap("Use this map");
  await page.locator(".hex-frame").focus();
  await expect(page.locator("canvas")).toHaveAttribute("width");
  for (const key of ["ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await gm.tap("Take it: Fastest");
  await expect(page.locator(".stretch")).toHaveText([/^Bog.*1½ days/, /^Hills.*ends at Tor/]);
});

test("the first tap after a quick stroke counts", async ({ gm, page }) => {
  await gm.start("Journey HP", "Start my own");
  await gm.go("map");
  await gm.tap("Start a map", "Terrain");
  const map = await hexMap(page, 20, 14);
  await map.touch(...[2, 4, 6, 8, 10, 12, 14, 16, 18].map((column) => [[column, 5]]));
  await gm.button("Swamp").tap();
  await expect(gm.button("Swamp")).toHaveAttribute("aria-pressed", "true");
});

test("rivers, a fill and a region are painted, and a smaller map asks first", async ({ gm, page }) => {
  await gm.start("Journey HP", "Start my own");
  await gm.go("map");
  await gm.tap("Start a map", "Terrain", "Hills");
  const map = await hexMap(page, 20, 14);
  await map.touch([[17, 1]], [[17, 14]]);
  await gm.tap("Desert", "Fill");
  await map.tap([19, 3]);
  await gm.tap("River");
  await map.touch([[19, 5]], [[19, 9]]);
  await gm.tap("Region", "Add a region");
  await gm.type("Name, for the GM only", "The Dry March");
  await gm.tap("Save", "Fill");
  await map.tap([20, 13]);
  await gm.tap("Sites");
  await map.tap([19, 7]);
  await expect(page.locator(".hex-card .hint").first()).toHaveText("Desert · river · The Dry March");
  await map.tap([15, 7]);
  await expect(page.locator(".hex-card .hint").first()).toHaveText("Grassland");

  const painted = await gm.stored();
  await gm.tap("Size and scale");
  await gm.type("Columns", 18);
  await gm.tap("Save");
  await gm.sees("That size cuts off painted hexes");
  expect(await gm.stored()).toEqual(painted);
  await gm.field("Cut off 28 painted hexes beyond the new edge").check();
  await gm.field("Hexes").selectOption("Pointy");
  await gm.tap("Save");
  await expect(gm.dialog).toBeHidden();
  await gm.tap("Size and scale");
  await expect(gm.field("Columns")).toHaveValue("18");
  await expect(gm.field("Hexes")).toHaveValue("1");
});
