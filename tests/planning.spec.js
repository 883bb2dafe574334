import { expect, test } from "./support/gm.js";

const deaths = (forecast) => Number(forecast.match(/(\d+)%\s+someone dies/)[1]);

test("the forecast warns of the death spiral, follows edits, repeats itself and takes advice", async ({ gm, page }) => {
  await gm.start("Three Checks", "Start my own");
  const header = "Name,Level,Con save,Survival,Cartography,Cook's utensils";
  await gm.paste(`${header}\nBren,5,5,0,6,no\nVex,5,2,0,0,no\nRook,5,2,6,0,no\nIlse,5,2,0,0,yes`);
  await gm.tap("Add to the party", "Plan the route", "Mountains", "Edit Mountains");
  await gm.type("Length", "0");
  await gm.sees("A stretch must be longer than 0.");
  await gm.field("In").selectOption("Miles");
  await gm.type("Length", "360");
  await gm.tap("Done", /^Weather/);
  await gm.field("Each leg’s weather").selectOption("Always clear");
  await gm.tap("Close");
  const helped = await gm.forecast();
  expect(Math.abs(deaths(helped) - 15)).toBeLessThanOrEqual(1);
  await page.reload();
  expect(await gm.forecast()).toBe(helped);

  await gm.tap("Jobs");
  await gm.click(page.getByRole("group", { name: "Helps with Camp" }).getByRole("button", { name: /^Nobody/ }));
  await gm.tap("Close");
  expect(Math.abs(deaths(await gm.forecast()) - 78)).toBeLessThanOrEqual(1);
  await expect(page.getByRole("img", { name: /^The chance of arriving on each day: day/ })).toBeVisible();
  await gm.button(/^Use/).first().click();
  expect(deaths(await gm.forecast())).toBeLessThan(16);
  await gm.tap("Deadline and fights", "Legs with a fight: more");
  await gm.type("Deadline: arrive by day (now 1; empty for none)", "20");
  await gm.tap("Done");
  expect(await gm.forecast()).toMatch(/there by day 20[^]*fights cost 1 Hit Die each on 25% of legs/);
});

test("house rules, supplies, a table and a planned event all reach the table", async ({ gm }) => {
  await gm.start("Combined");
  await gm.go("settings");
  await gm.tap("Add to the terrains");
  await gm.type("Name", "Glass waste");
  await gm.tap(/^Harsh/, "Save");
  await gm.go("party");
  await gm.field("Track food and water").check();
  await gm.tap("+1 day for all: food", "+1 day for all: water");
  await gm.go("events");
  await gm.field("Draw from the built-in events").uncheck();
  await gm.tap("New table", "Add a row");
  await gm.type("Read aloud", "=A glass tree rings.");
  await gm.tap("Save");
  await gm.sees("Gap: no row for 2–6.");
  await gm.field("It is").selectOption("Dealt, with none");
  await gm.tap("Done", "Plan an event");
  await gm.type("Read aloud", "The courier arrives.");
  await gm.tap("Save");
  expect(await gm.download("CSV of New table")).toContain(`"'=A glass tree rings."`);

  await gm.go("travel");
  await gm.sees("Food for 1 day, water for 1 day");
  await gm.tap(/^Ground/, "Glass waste");
  await gm.sees("The DC is 15 for Glass waste");
  await gm.tap(...Array(5).fill("Success"), "12");
  await gm.sees("The courier arrives.");
  await gm.tap("Played", /^Thirst and Hungry/, "Success", "End the leg");
  await gm.sees("−d4 (Hungry)");
  await gm.tap(...Array(4).fill("Success"), "Fail");
  await gm.sees("=A glass tree rings.");
});

test("characters and a table are opened, corrected, travelled with and updated", async ({ gm, page }) => {
  const actor = (levels) =>
    JSON.stringify({
      name: "Wren",
      type: "character",
      system: {
        abilities: { con: { value: 14 }, wis: { value: 16 } },
        skills: { sur: { value: 1 } },
        details: { biography: "lore ".repeat(400_000) },
      },
      items: [
        {
          name: "Ranger",
          type: "class",
          system: { levels, hd: { denomination: "d10" }, spellcasting: { progression: "half" } },
        },
      ],
    });
  await gm.visit();
  await gm.tap(/^Combined/, "Open a backup, link or party");
  await gm.pick({
    "wren.json": actor(4),
    "party.csv": "Name;Level\r\nAsh;4",
    "wilds.md": "# Wilds\n1-3 Elk\n4-6 <i>Owls</i>",
    "sheet.pdf": "%PDF-1.7",
  });
  await gm.sees("sheet.pdf: That is a PDF");
  await gm.sees("Survival +5: Wis +3, proficiency +2");
  await gm.field("Con save").first().fill("7");
  await gm.tap("Add to the party", "Add 1 table");
  await gm.field("Draw from the built-in events").uncheck();
  await gm.go("plan");
  await gm.tap("Forest", "Set out");
  await gm.sees("Con save +7");
  await gm.tap("Disaster", "Success", "Fail");
  await expect(page.locator(".scene .aside").first()).toHaveText(/^GM (Elk|Owls)$/);
  expect(JSON.stringify(await gm.stored())).not.toContain("lore");

  await gm.tap("Menu", "Open a file or link");
  await gm.pick({ "wren.json": actor(5) });
  await gm.sees("Update, keeping their travel state");
  await gm.tap("Add to the party");
  await gm.go("travel");
  await expect(page.locator(".card").first()).toContainText(/3\/5.*Ranger 5/);
});

test("a campaign that a file begins has the mode that was chosen on Start", async ({ gm }) => {
  await gm.visit();
  await gm.tap(/^Day by Day/, "Open a backup, link or party");
  await gm.pick({ "party.csv": "Name,Level\nAsh,4" });
  await gm.tap("Add to the party");
  await gm.go("plan");
  await expect(gm.button("Mode: Day by Day")).toBeVisible();
});
