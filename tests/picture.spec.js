import { readFile } from "node:fs/promises";
import { drawMap } from "../tools/draw-map.js";
import { expect, test } from "./support/gm.js";
import { colours, pictureMap } from "./support/map.js";

async function open(gm, files) {
  await gm.tap("Menu", "Open a file or link");
  await gm.pick(files);
}

async function usePicture(gm, drawing) {
  await open(gm, { "map.png": await drawMap(gm.page, drawing) });
  await gm.tap("Use this map");
  await expect(gm.dialog).toBeHidden();
  return pictureMap(gm);
}

const showsArt = (page) => expect.poll(async () => (await colours(page)).sea).toBeGreaterThan(1000);

const storedPictures = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const worker = new Worker("file-worker.js");
        worker.onmessage = ({ data }) => resolve(data[1].length);
        worker.postMessage(["stored"]);
      }),
  );

test.beforeEach(async ({ gm }) => {
  await gm.start("Three Checks", "Start my own");
  await gm.recruit("Ash,Ranger,5", "Bay,Cleric,5");
});

test("from a picture to a route: the grid is found, numbered, and taught its terrain", async ({ gm, page }) => {
  await open(gm, { "map.webp": await drawMap(page, { type: "image/webp" }) });
  await gm.sees("Waymark found this grid");
  await expect(gm.button("Flat-topped")).toHaveAttribute("aria-pressed", "true");
  await (await pictureMap(gm)).tap([3, 4]);
  await gm.type("The ringed hex is number", "2314");
  await gm.tap("Use this map");
  await expect(gm.dialog).toBeHidden();

  const map = await pictureMap(gm);
  for (const [terrain, hex] of [
    ["Open water", [2, 5]],
    ["Grassland", [8, 5]],
    ["Forest", [14, 5]],
  ]) {
    await gm.tap(terrain);
    await map.tap(hex);
  }
  await gm.sees("Every hex has a terrain");
  await gm.tap("Route");
  await map.tap([7, 2]);
  await map.tap([15, 2]);
  await expect(page.locator(".hex-card")).toContainText("Hex 3512Forest, by its look");
  await gm.tap("Take it: Fastest");
  await expect(page.locator(".stretch")).toHaveText([/^Grassland.*1 day/, /^Forest.*24 miles.*1½ days/]);

  await gm.go("map");
  await page.reload();
  await expect(gm.button("Route")).toHaveAttribute("aria-pressed", "true");
  await gm.tap("Undo", "Undo", "Terrain");
  await gm.sees(/hexes have no terrain yet/);
});

test("a grid is set by two pins, and a map with none by its scale bar", async ({ gm, page }) => {
  await open(gm, { "map.jpg": await drawMap(page, { hasGrid: false, spacing: 7, type: "image/jpeg" }) });
  await gm.sees("found no hex grid");
  await gm.tap("Use this map");
  await expect(page.locator("dialog .notices").filter({ hasText: "Drag along the scale bar" })).toBeVisible();
  let map = await pictureMap(gm);
  await map.drag([100, 600], [400, 600]);
  await gm.type("That line is", 6000);
  await gm.sees("Give a hex more miles");
  await gm.type("That line is", 60);
  await gm.sees("35 × 22 unseen hexes");

  await gm.tap("Flat-topped");
  map = await pictureMap(gm);
  const apart = async (what) => Number(await page.getByRole("group", { name: what }).innerText());
  const [columns, rows] = [await apart("Columns apart"), await apart("Rows apart")];
  const second = [135 + columns * 55 * (Math.sqrt(3) / 2), 99 + (rows + (columns % 2) / 2) * 55];
  await map.drag([135, 99], map.centre([1, 1]));
  await map.drag(second, map.centre([columns + 2, rows + 1]));
  await gm.tap("Columns apart: more");
  await gm.click(page.getByText("In pixels"));
  expect(Number(await gm.field("Column to column").inputValue())).toBeCloseTo(52, 0);
  expect(Number(await gm.field("Row to row").inputValue())).toBeCloseTo(60, 0);

  await gm.tap("No grid", "Use this map");
  await expect(gm.dialog).toBeHidden();
  await gm.tap("Grassland");
  map = await pictureMap(gm);
  await map.tap([8, 5]);
  await gm.sees(/hexes have no terrain yet/);
  await gm.tap("Route");
  await map.tap([9, 1]);
  await map.tap([9, 6]);
  await expect(page.locator(".way").first()).toContainText("60 miles");
});

test("players get the art of revealed hexes and no other pixel, and a link gets none", async ({
  gm,
  page,
  another,
}) => {
  const revealed = [
    [2, 3],
    [2, 4],
    [3, 4],
    [5, 8],
  ];
  const files = [];
  for (const spared of [undefined, revealed]) {
    await open(gm, { "map.png": await drawMap(page, { spared }) });
    // The painted-over copy has no grid to find, so both are given the same one.
    await gm.tap("Pointy", "Flat-topped");
    await gm.click(page.getByText("In pixels"));
    const grid = { "Column to column": 51.96, "Row to row": 60, "Pin 1 from the left": 60, "Pin 1 from the top": 60 };
    for (const [label, pixels] of Object.entries(grid)) await gm.type(label, pixels);
    await gm.tap("Use this map");
    await expect(gm.dialog).toBeHidden();
    await gm.tap("Reveal");
    const map = await pictureMap(gm);
    for (const hex of revealed) await map.tap(hex);
    const [download] = await Promise.all([page.waitForEvent("download"), gm.tap("Save the players’ map")]);
    files.push(await readFile(await download.path()));
  }
  expect((await colours(page)).magenta).toBeGreaterThan(10_000);
  expect((await colours(page, files[1])).sea).toBeGreaterThan(10_000);
  expect(files[1].equals(files[0])).toBe(true);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.tap("Copy the players’ map");
  await gm.sees("is copied");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);

  const players = await another.tab("#/players");
  await showsArt(players.page);
  for (const zoom of ["Zoom out", "Zoom out", "Zoom out", "Show the whole map", "Zoom in", "Zoom in"]) {
    await players.tap(zoom);
    expect((await colours(players.page)).magenta).toBe(0);
  }
  await gm.go("share");
  await page.goto(await gm.field("Player link").inputValue());
  await page.locator(".players canvas[width]").waitFor();
  expect(await colours(page)).toEqual({ sea: 0, magenta: 0 });
});

test("a picture goes into a backup, stays for a copy and for Undo, and goes with the last campaign", async ({
  gm,
  page,
  another,
}) => {
  await usePicture(gm);
  await gm.tap("Size and scale", "Remove the map");
  await usePicture(gm, { spacing: 50 });
  await gm.tap("Undo", "Undo", "Sites");
  await showsArt(page);
  await gm.go("campaigns");
  const backup = await gm.download("Back up My campaign");

  const elsewhere = await another.device();
  await elsewhere.tap("Open a backup, link or party");
  await elsewhere.pick({ "backup.json": `\u{feff}${JSON.stringify(JSON.parse(backup), null, 2)}` });
  await elsewhere.tap("Restore it");
  await elsewhere.go("map");
  await elsewhere.tap("Sites");
  await showsArt(elsewhere.page);

  await gm.tap("Duplicate My campaign", "Delete My campaign", "Delete for good", "Delete it");
  await gm.tap("Delete My campaign (copy)");
  expect(await storedPictures(page)).toBe(2);
  await gm.tap("Delete for good", "Delete it");
  await expect.poll(() => storedPictures(page)).toBe(0);
});

test("a missing picture leaves drawn hexes, says why, and comes back with its file", async ({ gm, page, another }) => {
  const map = await usePicture(gm);
  await gm.tap("Open water");
  await map.tap([2, 5]);
  await gm.sees(/hexes have no terrain yet/);
  await gm.tap("Party");
  await map.tap([2, 5]);
  await gm.stored();
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(gm.url).origin, storageTypes: "indexeddb" });
  await page.reload();
  await gm.sees("because it is not in this browser’s storage");
  const players = await another.tab("#/players");
  await players.page.locator("canvas[width]").waitFor();
  await gm.go("campaigns");
  await gm.download("Back up My campaign");
  await gm.sees("without 1 picture that could not be read");

  const again = await usePicture(gm);
  await gm.tap("Sites");
  await again.tap([2, 6]);
  await expect(page.locator(".hex-card")).toContainText("Open water, by its look");
  await showsArt(players.page);
});

test("a picture that cannot be stored is used for now, and backed up", async ({ gm, page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(gm.url).origin, quotaSize: 1 });
  await usePicture(gm);
  await gm.sees("The picture is not stored, because this browser’s storage is full");
  await gm.tap("Sites");
  await showsArt(page);
  await gm.go("campaigns");
  expect(Object.keys(JSON.parse(await gm.download("Back up My campaign")).pictures)).toHaveLength(1);
  await gm.go("map");
  await page.reload();
  await gm.sees("These are its drawn hexes");
});

test("a broken picture is named, and the search for a grid can be cancelled", async ({ gm, page }) => {
  const [before, png] = [await gm.stored(), await drawMap(page)];
  await open(gm, { "half.png": png.subarray(0, 60) });
  await gm.sees("half.png: That picture is damaged or cut short");
  await gm.tap("Back");
  await gm.pick({ "cut.png": png.subarray(0, png.length / 2) });
  await gm.sees("cut.png: That picture is damaged or cut short");
  await gm.tap("Back");

  // The first worker only tells what kind of file it is.
  let workers = 0;
  const started = page.waitForEvent("worker", (worker) => worker.url().endsWith("file-worker.js") && ++workers === 2);
  await gm.pick({ "large.png": await drawMap(page, { width: 4000, height: 4000, hasGrid: false, spacing: 200 }) });
  const ended = (await started).waitForEvent("close");
  await expect(page.getByRole("progressbar", { name: "Looking for the grid…" })).toBeVisible();
  await gm.tap("Cancel");
  await ended;
  await gm.sees("Choose files, or drop them here");
  expect([await gm.stored(), await storedPictures(page)]).toEqual([before, 0]);
});
