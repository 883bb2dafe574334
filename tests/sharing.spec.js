import jsQR from "jsqr";
import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { Gm, expect, test } from "./support/gm.js";

async function phone(browser, url) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const player = new Gm(await context.newPage(), url);
  await player.visit();
  return player;
}

async function playALeg(gm) {
  await gm.start("Combined");
  await gm.tap("Disaster", "Success", "Success", "Success", "Success", "9", "More for this leg", "Add a note");
  await gm.type("Note", "The miller did it");
  await gm.tap("Add for the GM only", "More for this leg", "Add a note");
  await gm.type("Note", "<img src=x onerror=alert(1)> *waves*");
  await gm.tap("Add to the players’ story", "Played", "Fail");
  await gm.field("Everyone’s condition").selectOption("Tired: −d4 on checks");
  await gm.tap("End the leg");
}

test("the QR code, read from a screenshot, opens a snapshot that stores nothing", async ({ gm, page, browser }) => {
  await playALeg(gm);
  await gm.tap("Share");
  await gm.sees("will not work for anyone else");
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const code = jsQR(new Uint8ClampedArray(data), width, height);
  expect(code.version).toBeLessThanOrEqual(20);
  const player = await phone(browser, code.data);
  await player.sees(/A snapshot of day \d+/);
  await player.tap(/^Ilse/);
  await expect(player.button(/^Ilse yours/)).toContainText("Tired −d4 on checks");
  await expect(player.page.getByRole("button")).toHaveCount(4);
  expect(await player.stored()).toEqual({});
});

test("the copied link tells the story as text, hides secrets until revealed, and leaves campaigns alone", async ({
  gm,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playALeg(gm);
  await gm.tap("Share", "Copy player link");
  await gm.sees("is copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThanOrEqual(2000);
  const player = await phone(browser, link);
  await player.sees("<img src=x onerror=alert(1)> *waves*");
  expect(await player.screen()).not.toMatch(/miller did|\bDC\b|\bHP\b|fails by|Grey Pass|anger:/i);

  for (const secret of ["GM notes", "The road ahead", "The forecast"]) await gm.field(secret).check();
  await gm.go("plan");
  await gm.forecast();
  await gm.go("share");
  await player.page.goto(await gm.field("Player link").inputValue());
  for (const text of ["The miller did it", /Ahead: .*Grey Pass/, /Arrival around day/]) await player.sees(text);

  const before = await gm.stored();
  await gm.paste(link);
  await gm.tap("Show it");
  await gm.sees("A snapshot of day");
  await page.goto(link.slice(0, -40));
  await gm.sees("This link is cut short.");
  expect(await gm.stored()).toEqual(before);
});

test("a GM link goes on from the same moment, and both ends say what it leaves out", async ({ gm, page, browser }) => {
  await playALeg(gm);
  await gm.tap("12", "3");
  const table = (page) =>
    Promise.all([".status", ".leg", ".asking", ".cards"].map((it) => page.locator(it).first().innerText()));
  const [before, when] = [await table(page), await page.locator(".when").innerText()];
  await gm.tap("Share");
  const link = await gm.field("GM link").inputValue();
  expect(link).not.toMatch(/[\w+/=-]{250}/);
  const other = await phone(browser, link);
  await other.page.setViewportSize(page.viewportSize());
  for (const end of [gm, other]) {
    await end.sees(`It goes on from ${when.toLowerCase()}.`);
    await end.sees("The link leaves out the journal (1 page), 2 notes and the steps of undo.");
  }
  await other.sees("ask for the campaign’s backup file");
  expect(await gm.download("Download the file")).toContain("The miller did it");
  expect(await other.stored()).toEqual({});
  await other.tap("Add as a new campaign");
  await expect.poll(() => table(other.page)).toEqual(before);

  await other.paste(await readFile("crates/store/tests/campaign/frozen/combined-gm-link-1.txt", "utf8"));
  await other.sees("This link is from an earlier version of Waymark. It leaves out the day");
  await other.tap("Add as a new campaign");
  await expect(other.button("Set out")).toBeVisible();
});

test("the chronicle downloads as Markdown in two versions, and the handout prints on one page", async ({
  gm,
  page,
}) => {
  await playALeg(gm);
  await gm.go("journal");
  await gm.tap("Players’ chronicle");
  const players = await gm.download("Download");
  expect(players).toContain("\\<img src\\=x onerror\\=alert(1)\\> \\*waves\\*");
  expect(players).not.toMatch(/miller did|GM:|DC/);
  await gm.tap("GM’s chronicle");
  expect(await gm.download("Download")).toContain("**GM:** The miller did it");
  await gm.go("party");
  await page.getByLabel(/Track food/).check();
  await gm.go("settings");
  for (const rule of [/each camp ends/, /at most one level/]) await page.getByLabel(rule).check();
  await gm.go("handout");
  await gm.sees("Every camp also removes one level.");
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});
