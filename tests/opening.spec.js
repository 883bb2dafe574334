// Opening tables and characters: seeing how a file was read, correcting that, and what reaches the players.
import { expect, test } from "./support/gm.js";

const TABLE = "d2,Encounter,DM's notes\n1-2,Goblins and a boss,They bluff\nSource: my notes";

test("a table's columns can be changed, and lines that were left out can be seen", async ({ gm }) => {
  await gm.start("Three Checks");
  await gm.paste(TABLE);
  await gm.sees("1–2: Goblins and a boss [GM only: They bluff]");
  await gm.click(gm.page.getByText("1 line was left out"));
  await gm.sees("Line 3 (no roll): Source: my notes");
  await expect(gm.field("Read its rows aloud, and show them to players")).not.toBeChecked();

  await gm.field("“DM's notes” is").focus();
  await gm.field("“DM's notes” is").selectOption({ label: "Read aloud" });
  await gm.sees("1–2: They bluff [GM only: Goblins and a boss]");
  await expect(gm.field("“DM's notes” is")).toBeFocused();
  await expect(gm.field("Read its rows aloud, and show them to players")).toBeChecked();

  await gm.field("d2, 1 row").uncheck();
  await gm.tap("Add 0 tables");
  await gm.sees("Tick at least one table.");
  await expect(gm.dialog).toBeVisible();
});

test("a sheet in another language is read as a party once its columns are named", async ({ gm }) => {
  await gm.start("Three Checks");
  await gm.paste("Wer;Stufe\nAsh;3");
  await gm.field("Read as").selectOption({ label: "A party" });
  await gm.sees("Say which they are.");
  await gm.field("“Wer” is").selectOption({ label: "Name" });
  await gm.field("“Stufe” is").selectOption({ label: "Level" });
  await gm.sees("Ash, Level 3");
  await gm.tap("Add to the party");
  await expect(gm.dialog).toBeHidden();
  await gm.sees("Ash");
});

test("players see an opened table's row only once the GM says so", async ({ gm }) => {
  await gm.start("Journey HP");
  await gm.paste(TABLE);
  await gm.tap("Add 1 table");
  const pick = async () => {
    await gm.go("travel");
    await gm.tap("Pick");
    await gm.field("Table").selectOption({ label: "Pasted (d2)" });
    await gm.tap(/^1–2\. Goblins/);
    await gm.sees("They bluff");
  };
  await gm.go("travel");
  await gm.tap("Roll the rest for me");
  await pick();
  await expect(gm.page.locator(".read-aloud", { hasText: "Goblins" })).toHaveCount(0);
  await gm.go("events");
  await gm.tap("Edit Pasted");
  await gm.field("Read aloud").check();
  await gm.tap("Done");
  await pick();
  await expect(gm.page.locator(".read-aloud", { hasText: "Goblins" })).toHaveCount(1);
});

test("an update lists its changes, and keeps what the GM ticked before and in the preview", async ({ gm }) => {
  await gm.start("Three Checks");
  const unfold = (summary) => gm.click(gm.dialog.getByText(summary, { exact: true }));
  await gm.paste("Name,Level\nRook,6");
  await gm.sees("Class: Ranger 5 → Ranger 6");
  await unfold("Correct anything else");
  await unfold("Proficiencies, for helping, and passive Perception");
  await gm.field("Cook’s utensils").check();
  await unfold("Slots and features");
  await gm.tap("Add a feature");
  await unfold("Rangers, Outlanders and goodberry");
  await gm.field("Desert").check();
  await gm.sees("Feature 1: none → 1");
  await gm.tap("Add to the party");

  await gm.paste("Name,Class\nrook,Ranger 6");
  await expect(gm.dialog.locator(".changes li")).toHaveText(["Name: Rook → rook"]);
  await unfold("Correct anything else");
  await unfold("Rangers, Outlanders and goodberry");
  await expect(gm.field("Desert")).toBeChecked();
  await unfold("Proficiencies, for helping, and passive Perception");
  await expect(gm.field("Cook’s utensils")).toBeChecked();
  await expect(gm.field("Training in Survival").locator("option:checked")).toHaveText("Proficient");
  await gm.sees("Feature 1 1/1");
});

test("a character who is renamed in the preview updates their namesake, and one in two files goes in once", async ({
  gm,
}) => {
  await gm.start("Three Checks");
  await gm.tap("Menu", "Open a file or link");
  await gm.pick({ "old.csv": "Name,Level\nAsh,3", "new.csv": "Name,Level\nAsh,6" });
  await gm.sees("Ash is here twice, so only the later one is ticked.");
  await gm.field("Add").first().check();
  await gm.tap("Add to the party");
  await gm.sees("Ash is ticked twice.");
  await gm.click(gm.dialog.getByText("Correct anything else").last());
  await gm.type("Name", "Rook");
  await expect(gm.dialog.locator(".changes li").first()).toHaveText("Class: Ranger 5 → Ranger 6");
  await gm.type("Name", "Rock");
  await gm.sees("Rock, Level 6");
  await gm.type("Name", "Rook");
  await gm.tap("Add to the party");
  await expect(gm.dialog).toBeHidden();
  await gm.sees("Ranger 6");
});

test("cancelling ends the worker that reads a large file", async ({ gm, page }) => {
  await gm.start("Three Checks");
  await gm.tap("Menu", "Open a file or link");
  const reader = page.waitForEvent("worker", (worker) => worker.url().endsWith("file-worker.js"));
  await gm.pick({ "large.txt": `- ${"<".repeat(9000)}\n`.repeat(2000) });
  const ended = (await reader).waitForEvent("close");
  await gm.tap("Cancel");
  await ended;
  await gm.pick({ "small.txt": "1. Elk\n2. Owl" });
  await gm.sees("2: Owl");
});
