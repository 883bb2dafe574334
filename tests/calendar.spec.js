// The calendar, the weather ahead and dated events, as a GM uses them.
import { expect, test } from "./support/gm.js";

const DEADLINE = "Deadline: arrive by day (now 1; empty for none)";

async function withHarptos(gm, mode) {
  await gm.start(mode);
  await gm.tap("Menu", "Calendar", /^Harptos/);
  await gm.sees("Day 1: 21 Eleint 1492 DR");
}

test("the date, the moon and the deadline are on Travel, and the arrival is late", async ({ gm, page }) => {
  await withHarptos(gm, "Three Checks");
  await page.getByText("Set today’s date").click();
  await gm.field("Date").selectOption("29");
  await gm.tap("Set the date");
  await gm.sees("full moon in 2 days");
  await gm.tap("Set it by date");
  const deadline = page.locator(".fields", { has: page.getByLabel(DEADLINE) });
  await deadline.getByLabel("Date").selectOption({ label: "2" });
  await expect(gm.field(DEADLINE)).toHaveValue("5");
  await gm.go("travel");
  await expect(page.locator(".status")).toContainText(/29 Eleint · full moon in 2 days.*due in 4 days · likely late/);
  await gm.tap("More for this leg", /^Arrive now/);
  await gm.sees("Arrived at High Cairn, 12 days late");
  await gm.tap("Let days pass");
  await gm.type("Days", 20);
  await gm.sees("In town for: full moon.");
  await gm.tap("Let them pass");
  await gm.sees("It is day 38 (5 Uktar).");
});

test("an event is set for every full moon, and comes on that night", async ({ gm }) => {
  await withHarptos(gm, "Three Checks");
  await gm.go("events");
  await gm.tap("Plan an event");
  await gm.field("When").selectOption({ label: "At the full moon (Highharvestide, day 11)" });
  await gm.field("How often").selectOption("Every time");
  await gm.type("Read aloud", "Something howls.");
  await gm.tap("Save");
  await gm.sees("Day 11 (Highharvestide), night, full moon, every time");
  await gm.go("travel");
  await gm.tap("More for this leg", /^Let days pass/);
  await gm.type("Days", 10);
  await gm.tap("Let them pass", "14", "14", "14", "14", "14", "14");
  await gm.sees("Day 11, night · Something howls.");
  await gm.tap("Played");
  await gm.go("events");
  await gm.sees(/^Day 4[12] \(.*every time/);
});

test("the editor changes nothing until it is saved, and today keeps its date", async ({ gm, page }) => {
  await withHarptos(gm, "Combined");
  await gm.tap("Edit the calendar");
  await page.getByText("Months, festivals and leap years").click();
  await gm.tap("Remove Hammer", "Add a month after Ches");
  const added = gm.dialog.getByRole("group", { name: "New month" });
  await added.getByLabel("Days", { exact: true }).fill("many");
  await added.getByLabel("Days", { exact: true }).blur();
  await gm.tap("Save");
  await gm.sees("Days: Type a whole number from 0 to 1000.");
  await added.getByLabel("Days", { exact: true }).fill("9");
  await added.getByLabel("Days", { exact: true }).blur();
  await gm.dialog.getByText("Weekdays", { exact: true }).click();
  await gm.type("Weekdays, with commas between (empty for none)", "Ash, Birch, Cedar");
  await gm.field("Today’s weekday").selectOption("Birch");
  await gm.tap("Save");
  await gm.sees("Day 1: Birch, 21 Eleint 1492 DR");
  await gm.sees("A year of 344 days, with 12 months");
  await gm.tap("Undo");
  await gm.sees("A year of 365 days");
});

test("a calendar file says what was left out, and a broken one is refused", async ({ gm }) => {
  const months = [{ name: "Rain", numberOfDays: 40 }];
  const calendar = { months, currentDate: { year: 804, month: 0, day: 8 } };
  await gm.start("Combined");
  await gm.paste(JSON.stringify({ calendar: { ...calendar, months: [] } }));
  await gm.sees("That calendar has no months.");
  await gm.tap("Try another");
  await gm.pick({ "vale.json": JSON.stringify({ calendar, notes: [{}, {}] }) });
  await gm.sees("Left out: 2 notes.");
  await gm.tap("Use this calendar");
  await gm.sees("Day 1: 9 Rain 804");
});

test("weather of the GM's own is chosen for tomorrow, unseen by players until it comes", async ({ gm, another }) => {
  await gm.start("Three Checks");
  await gm.tap("Menu", "Calendar", "Climate", /^Edit climates/, "Add a kind of weather");
  await gm.type("Name", "Ashfall");
  await gm.field("Counts as").selectOption("Snowfall (DC +3)");
  await gm.tap("Save");
  await gm.type("Ashfall, 0%", 100);
  await gm.sees("Ashfall, 50%");
  await gm.tap("Reset this season", "Done", "Close");
  await gm.field("Weather on day 2").selectOption("Ashfall");
  const players = await another.tab("#/players");
  await players.sees(/^Day 1 · Thornwood/);
  expect(await players.screen()).not.toContain("Ashfall");
  await gm.go("travel");
  await gm.playUntil("Day 2, leg 2", "14");
  await gm.sees("+3 for ashfall");
  await players.sees("Day 2 · Thornwood · Ashfall");
});
