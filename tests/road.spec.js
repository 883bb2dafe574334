// Day by Day, jobs, transport and tuning, as a GM meets them.
import { expect, test } from "./support/gm.js";

const PARTY = ["Ash,Rogue,4", "Bay,Rogue,4", "Cole,Rogue,4", "Dell,Rogue,4"];
const among = (gm, group, name) => gm.page.getByRole("group", { name: group }).getByRole("button", { name });
const found = async (gm) => gm.page.locator(".finding[aria-busy=false]").innerText({ timeout: 60_000 });

async function planJungle(gm, mode) {
  await gm.start(mode, "Start my own");
  await gm.recruit(...PARTY);
  await gm.tap("Plan the route", "Jungle", "Edit Jungle");
  await gm.type("Length", 15);
  await gm.tap("Done");
}

test("Start offers Three Checks unless the GM wants something else", async ({ gm }) => {
  await gm.visit();
  await expect(gm.button(/^Three Checks/)).toHaveAttribute("aria-pressed", "true");
  await gm.tap("Try a sample journey");
  await gm.sees("Orientation");
});

test("a day with real dice: a forced march, a corrected save, foraging, a reload and the night", async ({
  gm,
  page,
}) => {
  await gm.start("Day by Day", "Start my own");
  await gm.recruit("Ash,Rogue,4", "Bay,Rogue,4", "Cole,Rogue,4");
  await gm.field("Track food and water").check();
  await gm.go("events");
  await gm.tap("Off");
  await gm.go("plan");
  await gm.tap("Forest", "Set out", "Jobs");
  await expect(among(gm, "Forages", /^Ash/)).toContainText("not while finding the way");
  await gm.click(among(gm, "Forages", /^Cole 80%/));
  await expect(among(gm, /^Keeps watch/, /^Cole/)).toHaveAttribute("aria-pressed", "false");
  await gm.tap("Done", "15");
  await gm.sees("The party covers 24 miles.");
  await gm.tap(/^March one hour more 3 miles, and Con saves at DC 11/, "11", "4", "11");
  await expect(page.locator(".card").nth(1)).toContainText("Exhaustion 1");
  await gm.tap(/^Bay, Forced march.*correct 4$/, "14");
  await gm.sees("Bay: exhaustion from 1 to 0.");
  await page.reload();
  await gm.tap("End the day", "12", "5");
  await gm.sees("Cole finds 5 rations of food, and as much water.");
  await gm.sees("Day 2, leg 2");
  await expect(page.locator(".status")).toContainText("Food for less than a day");
});

test("one tap rolls on to a scene, and one Undo takes the days back", async ({ gm }) => {
  await gm.start("Day by Day");
  await gm.go("events");
  await gm.tap("Off", "Plan an event");
  await gm.type("Read aloud", "A rider overtakes you.");
  await gm.field("When").selectOption("On a day");
  await gm.type("Day (now 1)", 5);
  await gm.tap("Save");
  await gm.go("travel");
  await gm.tap("Roll on until something happens");
  await gm.sees("4 quiet days pass.");
  await gm.sees("A rider overtakes you.");
  await gm.tap("Undo");
  await gm.sees("Day 1, leg 1");
});

test("a guide, a familiar's quarter ration and a transport of the GM's own", async ({ gm, page }) => {
  await gm.start("Journey HP");
  await gm.tap("Jobs", "Add a guide");
  await gm.type("Name", "Wend");
  await gm.tap("+9", "Save");
  await gm.click(among(gm, "Rolls Navigation", /^Wend/));
  await gm.tap("Done");
  await expect(page.getByRole("heading", { name: "Wend navigates" })).toBeVisible();
  await expect(page.locator(".card")).toHaveCount(4);

  await gm.go("party");
  await gm.field("Track food and water").check();
  await gm.tap("Add a companion");
  await gm.type("Rations a day", "0.25");
  await gm.tap("+1 day for all: food");
  await expect(gm.field("Rations of food")).toHaveValue("5.25");

  await gm.go("plan");
  await gm.tap("Transport: On foot", "Add your own");
  await gm.type("Name", "Carpet");
  await gm.tap("Any ground");
  await gm.type("Or its flying speed, in feet", 90);
  await gm.tap("Save", /^Carpet 72 miles a day/);
  await gm.sees("5½ days");
});

test("Set out offers once to tune a deadly road, and one tap restores the written rules", async ({ gm }) => {
  await planJungle(gm, "Three Checks");
  await gm.tap("Set out");
  await gm.sees(/^As it stands, someone dies on \d+% of such trips/);
  expect(await found(gm)).toMatch(/(<1|[012])%\s+someone dies[^]*From 20,000 fresh runs/);
  await gm.tap("Close");

  await gm.tap("Tune the road", /^Cannot kill/);
  expect(await found(gm)).toMatch(/\b0%\s+someone dies/);
  await gm.tap("Apply");
  expect(await gm.forecast()).toMatch(/\b0%\s+someone dies[^]*The road is tuned/);
  await gm.tap("Restore the written rules");
  expect(await gm.forecast()).toMatch(/Someone dies on (\d\d trips in 100|nearly every trip)/);
  await gm.tap("Set out");
  await gm.sees("Day 1, leg 1");
});

test("tuning from Set out begins the journey, and Undo takes back both", async ({ gm }) => {
  await planJungle(gm, "Combined");
  await gm.tap("Set out", "Tune it and set out");
  await gm.sees("Day 1, leg 1");
  await gm.go("plan");
  expect(await gm.forecast()).toContain("The road is tuned");
  await gm.tap("Undo");
  await expect(gm.button("Set out")).toBeVisible();
  expect(await gm.forecast()).not.toContain("The road is tuned");
});

for (const mode of ["Three Checks", "Journey HP", "Combined", "Day by Day"]) {
  test(`a sudden trip in ${mode} takes 6 taps to its first roll, and with one scene 12 more`, async ({ gm, page }) => {
    await gm.start(mode, "Start my own");
    await gm.recruit(...PARTY);
    await gm.go("travel");
    await gm.tap("A sudden trip");
    await gm.type("Where to?", "the mill");
    await gm.tap("5 days", "Hills", "1", "Set out");
    await expect(gm.button("14")).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();

    const answers = ["Roll on until something happens", "Played", "Arrive", "\\+¼ speed.*", "End the leg"];
    const next = page.getByRole("button", { name: new RegExp(`^(${answers.join("|")})$`) }).or(gm.button("14"));
    const end = page.getByText("Arrived at the mill");
    for (let taps = 0; ; taps++) {
      await next.or(end).first().waitFor();
      if (await end.count()) break;
      expect(taps).toBeLessThan(12);
      await gm.click(next.first());
    }
  });
}

test("a forecast counts unknown bonuses as +0, and asks for them where it stands", async ({ gm }) => {
  await gm.start("Journey HP", "Start my own");
  await gm.paste("Name,Level\nAsh,4");
  await gm.tap("Add to the party", "Plan the route", "Forest");
  const unknown = await gm.forecast();
  expect(unknown).toMatch(/count 2 unknown bonuses as \+0[^]*Ash’s Survival[^]*Day \d/);
  await gm.tap("+9");
  await gm.sees("Ash’s Wisdom modifier");
  await gm.tap("+3");
  expect(await gm.forecast()).not.toContain("unknown");
});
