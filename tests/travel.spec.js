import { expect, test } from "./support/gm.js";

for (const mode of ["Three Checks", "Journey HP", "Combined", "Day by Day"]) {
  test(`the sample is played to arrival in ${mode}`, async ({ gm }) => {
    await gm.start(mode);
    await gm.playUntil("Arrived at High Cairn");
    await gm.tap("Read the chronicle", "Every roll");
    await gm.sees(/^Leg \d+ · Day/);
    await gm.sees("The party arrives at High Cairn.");
  });
}

test("a party of names and levels travels on typed totals, through a reload, a correction and undo", async ({
  gm,
  page,
}) => {
  await gm.start("Three Checks", "Start my own");
  await gm.tap("Add a character");
  await gm.type("Name", "Ash");
  await gm.type("Level", "21");
  await gm.tap("Save");
  await gm.sees("Type a whole number from 1 to 20.");
  await gm.type("Level", "8");
  await gm.tap("Save and add another");
  await gm.type("Name", "<b>Bay</b>");
  await gm.tap("Save", "Plan the route", "Forest", "Length of Forest: less", /^Weather/);
  await gm.field("Each leg’s weather").selectOption("Always downpour");
  await gm.tap("Close", "Set out");
  await gm.sees("Travel DC 16");
  await gm.sees("The DC is 13 for Forest and +3 for downpour.");

  await gm.tap(/^<b>Bay<\/b>, Travel, Con save/, "4");
  await gm.sees("Disaster: −4 Hit Dice");
  const before = await page.locator(".leg").innerText();
  await page.reload();
  await expect(page.locator(".leg")).toHaveText(before, { useInnerText: true });
  await gm.tap("Undo");
  await page.reload();
  await gm.tap("Redo", "16", /correct 4$/, "14");
  await gm.sees("<b>Bay</b>: Hit Dice from 4 to 6.");
  await gm.tap("Another total", "3", "4", "Enter", /^Advantage/, "Roll this one");
  await gm.sees("Ash’s Survival");
  await gm.tap("Close", "16", "End the leg");
  await gm.sees("advantage (good route)");
  await gm.tap("16", "16", "Arrive");
  await expect(page.locator(".figures")).toContainText("2 days");
  await expect(page.locator(".card").nth(1)).toContainText("8/8");
});

// Answers whatever the large panel shows, with the first of `answers` that is on it, and counts the clicks that the
// page receives. So a step or a confirmation that the app adds is counted too.
async function tapsForOneLeg(gm, answers) {
  await gm.page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
  const offered = gm.page
    .getByRole("button", { name: answers })
    .or(gm.dialog.getByRole("button", { name: /./ }).last());
  while ((await gm.page.locator(".when").innerText()).endsWith("leg 1")) await gm.click(offered.first());
  return gm.page.evaluate(() => window.clicks);
}

test("a Combined leg for four, with a boon and a condition, takes at most 12 taps with real dice", async ({ gm }) => {
  await gm.start("Combined");
  expect(await tapsForOneLeg(gm, /^(22|\+¼ speed.*|Played|End the leg)$/)).toBeLessThanOrEqual(12);
  await gm.sees(/Everyone is (Lucky|Well)/);
  await gm.sees(/speed 1[¼½]/);
});

test("the same leg takes at most 6 taps with the app's dice", async ({ gm }) => {
  await gm.start("Combined");
  // A bonus of +30 makes both checks great, whatever the dice show.
  await gm.tap(/^Rook .*Ranger/, "Edit");
  await gm.type("Survival", "30");
  await gm.tap("Save");
  expect(await tapsForOneLeg(gm, /^(Roll the rest for me|\+¼ speed.*|Played|End the leg)$/)).toBeLessThanOrEqual(6);
  await gm.sees(/Everyone is (Lucky|Well)/);
  await gm.sees(/speed 1[¼½]/);
});

test("a tap changes only what differs: the keys, the other rows and the other cards stay in the page", async ({
  gm,
  page,
}) => {
  await gm.start("Combined");
  await expect(page.locator(".roll")).toHaveCount(4);
  await page.evaluate(() => {
    window.kept = [...document.querySelectorAll(".keys button, .roll, .card")];
    window.touched = new Set();
    const note = (changes) => changes.forEach(({ target }) => window.touched.add(target));
    for (const it of document.querySelectorAll(".card:not(:first-child), .roll:nth-child(n + 3), nav"))
      new MutationObserver(note).observe(it, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await gm.tap("3");
  await expect(page.locator(".card").first()).toContainText("3/5");
  expect(await page.evaluate(() => [window.kept.filter((it) => !it.isConnected).length, window.touched.size])).toEqual([
    0, 0,
  ]);
});

test("narration is the largest text, and earlier lines can be read again", async ({ gm, page }) => {
  await gm.start("Three Checks");
  const opening = await page.locator(".narration").innerText();
  await gm.tap("3", "13", "13", "13");
  await expect(page.locator(".narration").first()).toHaveText(opening);
  const size = (target) => target.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  expect(await size(page.locator(".narration").last())).toBeGreaterThanOrEqual(23);
  await gm.tap("13", "13");
  expect(await size(page.locator(".cue"))).toBeGreaterThanOrEqual(23);
  await gm.tap("End the leg", "The story so far");
  await expect(gm.dialog).toContainText(opening);
});

test("a ruling, a natural 20, an event and a fight all reach the journal", async ({ gm, page }) => {
  await gm.start("Journey HP");
  await gm.tap("GM ruling", "a guide", "Advantage", "Apply", /^Nat 20/, "7");
  await gm.sees(/6d\d+ \+3/);
  await gm.tap("20", "Pick");
  await gm.field("Table").selectOption("General (d30)");
  await gm.tap(/^17\. /, "Rewrite");
  await gm.type("Read aloud", "A bear in a hat.");
  await gm.tap("Save");
  await gm.click(page.locator(".card").first());
  await gm.tap(
    "Hit Dice (d6): less",
    "Close",
    "Played",
    "Long rest",
    "More for this leg",
    /^Arrive now/,
    "Read the chronicle",
    "Every roll",
  );
  for (const entry of [
    /advantage \(a guide\): 7 against DC \d+\. Natural 20!/,
    /A bear in a hat\./,
    "Bren: Hit Dice (d6) from 5 to 4.",
    "A long rest:",
  ])
    await gm.sees(entry);
});

test("a leg can be played by keyboard, and its results are announced", async ({ gm, page }) => {
  await gm.start("Three Checks");
  await gm.button("21").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("[aria-live=polite]")).toContainText("Bren’s Travel roll, Con save +5: 22 against DC");
  await expect(page.locator(".keys :focus")).toHaveCount(1);
});

test("another total is typed, a mark outlasts a change of mind, and the focus stays in the large panel", async ({
  gm,
  page,
}) => {
  await gm.start("Journey HP");
  await gm.tap(/^Nat 20/, "Another total", "Close");
  await expect(gm.button(/^Nat 20/)).toHaveAttribute("aria-pressed", "true");
  await gm.tap("Another total");
  for (const key of ["3", "9", "Backspace", "1", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".roll").first()).toContainText("31Natural 20");
  await gm.button("20").press("Enter");
  await expect(page.getByRole("region", { name: "Now" })).toBeFocused();
});

test("a natural 20 that is marked for one roll is not carried to another", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.tap("Success", "Success", "Success", "Success", /^Nat 20/);
  await expect(gm.button(/^Nat 20/)).toHaveAttribute("aria-pressed", "true");
  await gm.tap("Undo");
  await expect(page.getByRole("region", { name: "Now" })).toContainText("Ilse");
  await gm.tap("Success");
  await expect(gm.button(/^Nat 20/)).toHaveAttribute("aria-pressed", "false");
});
