import { Gm, expect, test } from "./support/gm.js";

async function planEvent(gm, day, title) {
  await gm.go("events");
  await gm.tap("Plan an event");
  await gm.field("When").selectOption("On a day");
  await gm.type("Day (now 1)", day);
  await gm.type("Title, for the GM only", title);
  await gm.type("Read aloud", `Something happens on day ${day}.`);
  await gm.tap("Save");
}

test("scenes come one at a time, and players see the march no further than the one on the table", async ({
  gm,
  page,
  context,
}) => {
  await gm.start("Journey HP");
  for (const [day, title] of [
    [4, "The spy"],
    [2, "The toll"],
    [3, "The wolves"],
  ])
    await planEvent(gm, day, title);
  const players = new Gm(await context.newPage(), gm.url);
  await players.visit("#/players");
  await gm.go("travel");
  await gm.tap("20", "20");
  await expect(page.getByRole("heading", { name: "The toll" })).toBeVisible();
  await expect(page.locator(".step.to-come")).toHaveText([/^Day 3.*The wolves planned/, /^Day 4.*The spy planned/]);
  await players.sees(/^Day 2 ·/);

  await gm.tap("Played");
  await gm.sees("ends the march");
  await gm.sees("Day 3, leg 1");
  await gm.tap("Stop here");
  await expect(page.getByText("The spy")).toHaveCount(0);
  await gm.tap("Go on after all");
  await gm.sees(/^Day 4.*The spy/);
  await gm.tap("Stop here", "Later");
  await gm.sees("Day 3, leg 2");
  await players.sees("Something happens on day 2.");
  expect(await players.screen()).not.toMatch(/toll|wolves|spy|on day [34]/);
  await gm.go("events");
  await expect(page.getByText(/The (wolves|spy|toll)/)).toHaveText([/spy/, /wolves/]);
});

test("a new pace waits for the next leg, and a roll that a correction drops is named", async ({ gm }) => {
  await gm.start("Journey HP");
  await gm.tap("20", "9", "Regular pace", /^Fast/);
  await gm.sees("From the next leg: a fast pace.");
  await gm.tap(/Survival.*correct 20$/, "8");
  await gm.sees("No longer applies: Rook’s Progress roll (9).");
  await gm.tap("Played");
  await expect(gm.button("Fast pace")).toBeVisible();
});

test("a boon is changed, and running out of food is asked about before camp", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.go("party");
  await page.getByLabel(/Track food/).check();
  await gm.go("travel");
  await gm.tap("20", "20", "20", "20", "26", "9", /^\+¼ speed/, "Change the boon", /^Advantage/);
  await gm.tap("Played");
  await gm.sees("Short of food and water for");
  await gm.tap("Let it pass", "Success", "End the leg");
  await gm.sees("advantage (good route)");
});

test("a note on a finished journey is added, hidden and removed, and Undo shows players none of it", async ({
  gm,
  page,
  context,
}) => {
  await gm.start("Three Checks");
  await gm.tap("More for this leg", /^Arrive now/, "Read the chronicle", "Every roll", "Add a note");
  await gm.type("Note", "They owe the ferryman.");
  await gm.tap("Add to the players’ story");
  const players = new Gm(await context.newPage(), gm.url);
  await players.visit("#/players");
  await players.sees("They owe the ferryman.");
  await gm.tap(/^Edit the note/);
  await gm.field("Players can read it").uncheck();
  await gm.tap("Save");
  await expect(players.page.getByText("ferryman")).toHaveCount(0);
  await gm.tap(/^Edit the note/, "Remove");
  await expect(page.getByText("ferryman")).toHaveCount(0);
  await gm.tap("Undo");
  await gm.sees("They owe the ferryman.");
  expect(await players.screen()).not.toContain("ferryman");
});

test("Travel shows when the GM's notes are public", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.go("share");
  await gm.field("GM notes").check();
  await gm.go("travel");
  await gm.sees("Players can read your GM notes");
  await gm.tap("12");
  await gm.go("share");
  await gm.field("GM notes").uncheck();
  await gm.go("travel");
  await gm.tap("Undo");
  await gm.sees("Undid Bren’s Travel roll.");
  await expect(page.getByText("Players can read your GM notes")).toHaveCount(0);
});
