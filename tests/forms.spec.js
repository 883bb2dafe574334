// Nothing typed is lost without asking, and nothing is left behind by closing.
import { Gm, expect, test } from "./support/gm.js";
import { dropFile } from "./support/storage.js";

const ASKED = "What you have entered here is not saved.";

test("Escape, Close and the back button ask before a note is lost, and an empty one just closes", async ({
  gm,
  page,
}) => {
  await gm.start("Combined");
  await gm.go("journal");
  await gm.tap("Add a note");
  await page.keyboard.press("Escape");
  await expect(gm.dialog).toHaveCount(0);
  await gm.tap("Add a note");
  await gm.field("Note").pressSequentially("The miller");
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
  await gm.sees(ASKED);
  await gm.tap("Keep editing");
  await page.goBack();
  await gm.sees(ASKED);
  await gm.tap("Keep editing");
  await expect(page).toHaveURL(/journal$/);
  await expect(gm.field("Note")).toHaveValue("The miller");
  await gm.tap("Close", "Discard it");
  await expect(gm.dialog).toHaveCount(0);
  await expect(page.getByText("The miller")).toHaveCount(0);
});

test("a roll in another tab leaves a half-written note alone", async ({ gm, context }) => {
  await gm.start("Combined");
  await gm.tap("More for this leg", "Add a note");
  await gm.field("Note").fill("The miller");
  const other = new Gm(await context.newPage(), gm.url);
  await other.visit();
  await other.tap("12");
  await expect(gm.page.locator(".total").first()).toHaveText("12");
  await gm.tap("Add for the GM only");
  await other.go("journal");
  await other.sees("The miller");
});

test("text that cannot be read is still there to mend", async ({ gm }) => {
  await gm.start("Combined");
  await gm.paste("%PDF-1.7 and so on");
  await gm.tap("Try another");
  await expect(gm.field("Or paste text, cells or a link")).toHaveValue("%PDF-1.7 and so on");
});

test("a bad bonus stays an error, through other edits, until it is mended", async ({ gm, page }) => {
  await gm.start("Combined", "Start my own");
  await gm.tap("Add a character");
  await gm.type("Con save", "five");
  await gm.type("Level", "99");
  await gm.type("Name", "Ash");
  await gm.field("Class").selectOption("Ranger");
  await gm.type("Level", "3");
  await gm.tap("Save");
  await gm.sees("Con save: Type a whole number from −10 to 30.");
  await expect(gm.field("Con save")).toHaveValue("five");
  await expect(gm.field("Con save")).toBeFocused();
  await expect(gm.field("Name")).toHaveValue("Ash");
  await gm.field("Con save").fill("+5");
  await gm.tap("Save");
  await expect(page.locator(".card")).toContainText(/Ash.*Ranger 3.*Con save \+5/);
});

test("closing leaves no new terrain, condition or table, and one that nothing uses is removed", async ({
  gm,
  page,
}) => {
  await gm.start("Combined");
  const before = await gm.stored();
  await gm.go("settings");
  await gm.tap("Add to the terrains", "Close", "Add to the conditions", "Close");
  await gm.go("events");
  await gm.tap("New table", "Add a row", "Close", "Close");
  await expect(gm.dialog).toHaveCount(0);
  expect(await gm.stored()).toEqual(before);

  await gm.go("settings");
  for (const list of ["terrains", "conditions"]) {
    await gm.tap(`Add to the ${list}`);
    await gm.type("Name", "Ashen");
    await gm.tap("Save", /^Ashen/, "Remove");
    await expect(page.getByText("Ashen")).toHaveCount(0);
  }
  await gm.tap("Undo");
  await gm.sees("Undid a change to the list of conditions.");
  await expect(gm.button(/^Ashen/)).toHaveCount(1);
});

test("two characters or terrains of one name get a warning", async ({ gm }) => {
  await gm.start("Combined");
  await gm.go("party");
  await gm.tap("Add a character");
  await gm.type("Name", "vex ");
  await gm.sees("Someone in the party has this name.");
  await gm.tap("Save");
  await gm.sees("Two characters are called Vex.");
  await gm.go("settings");
  await gm.tap("Add to the terrains");
  await gm.type("Name", "Bog");
  await gm.sees("Another terrain has this name.");
});

test("Another total enters nothing until a digit is typed, and then 0 counts", async ({ gm }) => {
  await gm.start("Combined");
  await gm.tap("Another total");
  await expect(gm.button("Enter")).toBeDisabled();
  await gm.tap("0", "Enter");
  await expect(gm.button(/^Bren.*correct 0$/)).toBeVisible();
});

test("a list that gives something goes back to its prompt", async ({ gm }) => {
  await gm.start("Combined");
  await gm.tap(/^Vex .*5\/5/);
  await gm.field("Give a condition").selectOption("Tired: −d4 on checks");
  await expect(gm.button("End Tired")).toBeVisible();
  await expect(gm.field("Give a condition").locator(":checked")).toHaveText("Choose…");
});

test("refused text goes with its class, and stays with one that is not removed", async ({ gm }) => {
  await gm.start("Combined");
  await gm.tap(/^Bren .*5\/5/, "Edit", "Add a class");
  for (const at of [0, 2])
    await gm
      .field("Level")
      .nth(at)
      .fill(`1${9 - at}`);
  await gm.click(gm.button("Remove this class").first());
  await expect(gm.field("Level")).toHaveCount(2);
  expect(await gm.field("Level").evaluateAll((all) => all.map((it) => it.value))).toEqual(["3", "17"]);
});

test("a dialog about a roll or a sheet is not saved over what another tab has done", async ({ gm, context }) => {
  await gm.start("Journey HP");
  await gm.tap("Another total", "9");
  const other = new Gm(await context.newPage(), gm.url);
  await other.visit();
  await other.tap("3", "Played");
  await expect(gm.page.locator(".when")).toContainText("leg 2");
  await gm.tap("Enter");
  await gm.sees("That leg is over");

  await gm.tap("Close", "Discard it", /^Vex .*5\/5/, "Edit");
  await other.go("party");
  await other.tap("Level up: Vex");
  await expect(gm.page.locator(".card").nth(1)).toContainText("6/6");
  await gm.tap("Save");
  await gm.sees("Another tab has changed this sheet.");
});

test("a dropped file asks before it takes the place of a half-written note", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.tap("More for this leg", "Add a note");
  await gm.field("Note").fill("The miller");
  await dropFile(gm, "party.csv", "Name,Level\nAsh,3");
  await gm.sees(ASKED);
  await gm.tap("Discard it", "Add to the party");
  await expect(page.locator(".card")).toHaveCount(5);
});

test("a button beside a field replaces its refused text", async ({ gm }) => {
  await gm.start("Combined");
  await gm.go("party");
  await gm.field("Track food and water").check();
  await gm.type("Rations of food", "12x");
  await gm.tap("+1 day for all: food");
  await expect(gm.field("Rations of food")).toHaveValue("4");
  await expect(gm.field("Rations of food")).toHaveAttribute("aria-invalid", "false");
});

test("text that is refused as the screen is left is named on the next one, but not to players", async ({
  gm,
  page,
}) => {
  await gm.start("Combined");
  await gm.go("party");
  await gm.field("Track food and water").check();
  await gm.field("Rations of food").fill("12x");
  await gm.click(page.getByRole("link", { name: "Travel" }));
  await gm.sees("Not changed. Rations of food:");

  await gm.go("party");
  await gm.field("Rations of food").fill("12x");
  await gm.tap("Players");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(page.getByText("Not changed")).toHaveCount(0);
});

test("a slip in the map's size drops nothing", async ({ gm }) => {
  await gm.start("Combined");
  const before = await gm.stored();
  await gm.go("map");
  await gm.tap("Size and scale");
  await gm.type("Columns", "2");
  await gm.sees(/Cut off \d+ painted hexes/);
  await gm.type("Columns", "15");
  await gm.tap("Close");
  await expect(gm.dialog).toHaveCount(0);
  expect(await gm.stored()).toEqual(before);
});
