import jsQR from "jsqr";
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
  expect(await player.screen()).not.toMatch(/miller did|DC|HP|fails by|Grey Pass|anger:/i);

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

test("the players' view follows live in a second window, and takes two steps to leave", async ({ gm, context }) => {
  await gm.start("Three Checks");
  await gm.tap("Share");
  const [window] = await Promise.all([
    context.waitForEvent("page"),
    gm.page.getByRole("link", { name: "Second window" }).click(),
  ]);
  const tv = new Gm(window, gm.url);
  await expect(tv.button(/^Bren/)).toContainText("5/5");
  await gm.go("travel");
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

test("a GM link hands the journey to another device, once it is accepted", async ({ gm, browser }) => {
  await playALeg(gm);
  await gm.tap("Share");
  const other = await phone(browser, await gm.field("GM link").inputValue());
  await other.sees("This holds a GM’s secrets.");
  expect(await other.stored()).toEqual({});
  await other.tap("Add as a new campaign");
  await other.sees(/^Day \d, leg 2/);
  await expect(other.button(/^Bren .*Tired/)).toContainText("2/5");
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
