// The GM's own tables, encounter checks and the fight card.
import { expect, test } from "./support/gm.js";
import { WILDS } from "./support/tables.js";

async function setUp(gm, dice = "My dice") {
  await gm.start("Three Checks");
  await gm.paste(WILDS);
  await gm.tap("Add 2 tables", "3", dice);
  await gm.field("An encounter on").selectOption("16 or more");
}

async function march(gm) {
  await gm.go("travel");
  await gm.tap("14", "14", "14", "14", "14");
}

async function meet(gm, total) {
  await setUp(gm);
  await march(gm);
  await gm.tap("16", "The rest are quiet", "Pick", total);
}

const fightCard = (gm) => gm.page.getByRole("region", { name: "The fight" });

test("a table is rolled at any time, and its result outlasts a reload and comes back with Redo", async ({
  gm,
  page,
}) => {
  await setUp(gm);
  await gm.tap("Roll Wilds", "18");
  await gm.sees("There is no table called “Lost City”.");
  const key = await gm.button("10").boundingBox();
  await gm.tap("3");
  await expect(fightCard(gm)).toContainText("7 wolves");
  expect(await gm.button("10").boundingBox()).toEqual(key);
  await gm.tap("10");
  const result = gm.dialog.getByRole("group", { name: "The result" });
  await expect(result).toContainText(/Wilds, 10 on d20.*A body\..*with \d+0 \(\dd6 × 10\) gp/s);
  const told = await result.textContent();
  await gm.stored();
  await page.reload();
  await gm.tap("Undo", "Redo", "Roll Wilds");
  await expect(result).toHaveText(told);
});

test("the list says where a table applies, and when it never comes up", async ({ gm }) => {
  await setUp(gm);
  await gm.sees("d2, 2 rows, rolled · Only when called or picked");
  await gm.tap("Edit Wilds");
  await gm.field("Where").selectOption("Forest");
  await gm.field("When").selectOption({ index: 2 });
  await gm.tap("Done");
  await gm.sees(/d20, 5 rows, rolled · Forest.*night/i);
  await gm.tap("1");
  await gm.sees("It can never come up: nothing is drawn at night");
  await gm.tap("Remove Dead Explorer");
  await gm.sees("Row 9–12 calls “Dead Explorer”, and there is no such table.");
});

test("the GM's own checks are entered, corrected and read as a line", async ({ gm, page }) => {
  await setUp(gm);
  await march(gm);
  await gm.sees("An encounter: 16 or more on a d20.");
  await gm.tap("3", "15", "16", "Success", "Pick", "1");
  await gm.sees("Morning quiet, afternoon quiet, night: 7 wolves and 1 dire wolf");
  await gm.tap("Change an encounter check", /night/, "2");
  await gm.sees("Morning quiet, afternoon quiet, night quiet");
  await expect(fightCard(gm)).toHaveCount(0);
  await gm.tap("Undo");
  await expect(fightCard(gm)).toContainText("7 wolves");
  await expect(page.locator(".scene .source")).toHaveText("Wilds, 1 on d20");
});

test("the app's checks need no tap, and the forecast counts their scenes", async ({ gm }) => {
  await setUp(gm, "The app’s dice");
  await gm.go("plan");
  expect(await gm.forecast()).toMatch(/encounter/);
  await march(gm);
  await gm.sees(/^Morning.*, afternoon.*, night/);
  await expect(gm.button("The rest are quiet")).toHaveCount(0);
});

test("a fight is copied and paid for, and players see none of it", async ({ gm, page, context, another }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await meet(gm, "5");
  await expect(fightCard(gm)).toContainText(/Low for this party · \d+0 feet away.*Morning.*Stealth \d+/);
  await expect(fightCard(gm).getByRole("listitem")).toHaveText([
    /^7 wolves \(7d1\)AC 13 11 HP 40 ft\..*Pack TacticsBite \+4, 2d4\+2 piercing$/,
    /^1 dire wolfAC 14 37 HP 50 ft\./,
  ]);
  await gm.tap("Copy the fight");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/550 XP[^]*\n7 wolves: AC 13, 11 HP[^\n]*\n1 dire wolf: AC 14/);

  await gm.tap("What it cost", "Vex, Hit Dice (d8): less", "Ilse, 3rd-level slots: less", "Done");
  await expect(gm.button(/^Vex .*4\/5/)).toBeVisible();
  await expect(gm.button(/^Ilse .*3rd 1/)).toBeVisible();
  await gm.stored();
  const players = await another.tab("#/players");
  await players.sees("Vex");
  expect(await players.screen()).not.toMatch(/wol[fv]|AC 1|feet|Stealth|this party/);
});

test("an unknown creature is left out until it has figures, and damage stays dice", async ({ gm }) => {
  await meet(gm, "14");
  await expect(fightCard(gm)).toContainText(/At least Low.*Left out: nilbogs/);
  await gm.tap("Roll 1d6");
  await gm.sees(/^1d6 gives [1-6]\.$/);
  await gm.tap("2 nilbogs: give it figures");
  await gm.field("Challenge rating").selectOption("4 (1,100 XP)");
  await gm.type("AC", 13);
  await gm.tap("Save");
  await expect(fightCard(gm)).toContainText(/^Moderate for this party.*2 nilbogs \(2d1\)AC 13.*2,350 XP/);
  await gm.go("events");
  await gm.sees("nilbog");
});

test("the longest list of creatures can be reached, and the scene's buttons stay in sight", async ({ gm }) => {
  await meet(gm, "1");
  await gm.tap("Rewrite");
  await gm.type(
    "Creatures, in place of those in the text",
    "2 ogres, 3 orcs, 4 goblins, 1 troll, 2 mages, 5 bandits, 1 lich",
  );
  await gm.tap("Save");
  const last = gm.button("1 lich: change its figures");
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport();
  await expect(gm.button("Played")).toBeInViewport({ ratio: 1 });
});
