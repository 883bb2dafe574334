// Every screen and the main dialogs, at three sizes and in both themes.
import AxeBuilder from "@axe-core/playwright";
import { drawMap } from "../tools/draw-map.js";
import { expect, test } from "./support/gm.js";
import { pictureMap, pressHex } from "./support/map.js";
import { WILDS } from "./support/tables.js";

const VIEWS = [
  ["light", 1180, 820],
  ["dark", 1180, 820],
  ["dark", 820, 1180],
  ["light", 390, 844],
];

function layoutFaults() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  // Dice inside a sentence are as tall as its line, as a link is.
  const targets = [
    ...root.querySelectorAll("button:not(.inline), select, nav a, summary, .toggle, input[type=text]"),
  ].filter((it) => it.checkVisibility());
  const isSmall = ({ width, height }) => Math.min(width, height) < 43.5;
  return [
    ...targets
      .filter((it) => isSmall(it.getBoundingClientRect()))
      .map((it) => `small: ${it.ariaLabel ?? it.textContent}`),
    ...[...root.querySelectorAll("use")]
      .filter((it) => !document.querySelector(it.getAttribute("href")))
      .map((it) => it.outerHTML),
    ...[document.documentElement, root]
      .filter((it) => it.scrollWidth > it.clientWidth + 1)
      .map(() => "scrolls sideways"),
  ];
}

async function inspector(gm, info, colorScheme, width, height) {
  const { page } = gm;
  test.slow();
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height });
  const check = async (name) => {
    await page.screenshot({ path: info.outputPath(`${name}.png`) });
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ["violations"] })
      .setLegacyMode()
      .analyze();
    const serious = violations.filter((it) => ["serious", "critical"].includes(it.impact));
    expect
      .soft(
        serious.map((it) => `${it.id}: ${it.nodes[0].html}`),
        name,
      )
      .toEqual([]);
    expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);
  };
  const checkDialog = async (name, opener) => {
    await gm.tap(opener);
    await check(name);
    await gm.tap("Close");
  };
  return { check, checkDialog };
}

for (const [colorScheme, width, height] of VIEWS) {
  test(`no serious axe violation, small target or missing icon: ${colorScheme}, ${width}×${height}`, async ({
    gm,
    page,
  }, info) => {
    const { check, checkDialog } = await inspector(gm, info, colorScheme, width, height);
    await gm.visit();
    await check("start");
    await gm.start("Combined");
    await gm.tap("Disaster", "Great");
    await check("saves");
    for (const [name, opener] of Object.entries({
      ruling: "GM ruling",
      jobs: "Jobs",
      total: "Another total",
      story: "The story so far",
      more: "More for this leg",
      sheet: /^Ilse .*5\/5/,
    }))
      await checkDialog(name, opener);
    await gm.tap(/^Weather/);
    await check("weather");
    await gm.tap("Close", "Fail", "Success", "Great", "9");
    await check("boon");
    await gm.tap(/^Advantage/);
    await check("event");
    await gm.tap("Played", "Fail");
    await check("night");
    await gm.tap("End the leg");
    for (const screen of [
      "plan",
      "party",
      "map",
      "journal",
      "events",
      "share",
      "handout",
      "campaigns",
      "settings",
      "help",
    ]) {
      await gm.go(screen);
      if (screen === "plan") await gm.forecast();
      if (screen === "help") {
        await gm.sees("The rules");
        await page.locator(".help details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
      }
      await check(screen);
      if (screen === "help") {
        await gm.field("Search the help").fill("camp");
        await check("help search");
      }
      if (screen === "plan") await checkDialog("stretch", /^Thornwood/);
      if (screen === "party") await checkDialog("character", "Edit: Bren");
      if (screen === "campaigns") await checkDialog("open", "Restore");
    }
    await gm.go("travel");
    await gm.tap("More for this leg", /^Arrive now/);
    await check("arrival");
    await gm.go("players");
    await check("players");
  });
}

for (const [colorScheme, width, height] of VIEWS) {
  test(`nor has any for days, jobs, transport and tuning: ${colorScheme}, ${width}×${height}`, async ({
    gm,
    page,
  }, info) => {
    const { check, checkDialog } = await inspector(gm, info, colorScheme, width, height);
    await gm.start("Day by Day");
    await gm.tap("Jobs", "Track food and water");
    await gm.click(page.getByRole("group", { name: "Forages" }).getByRole("button", { name: /^Ilse/ }));
    await check("jobs");
    await checkDialog("guide", "Add a guide");
    await gm.tap("Done");
    await check("morning");
    await gm.tap("15");
    await gm.playUntil("March one hour more");
    await check("dusk");
    await gm.tap(/^March one hour more/, "3", "14");
    await check("forced march");
    await gm.tap("14", "14", "End the day", "3");
    await check("shortage");
    await gm.tap("More for this leg", /^Transport/);
    await check("transport");
    await checkDialog("own transport", "Add your own");
    await gm.tap("Close", "More for this leg", /^Abandon/, "Let it pass", "A sudden trip");
    await page.locator(".finding[aria-busy=false]").waitFor();
    await check("sudden trip");
    await gm.tap("Close", "Plan the next journey", /^Mode/, /^Three Checks/, "Jungle", "Jungle", "Jungle", "Jungle");
    await gm.tap("Set out");
    await page.locator(".finding[aria-busy=false]").waitFor();
    await check("tune");
  });
}

for (const [colorScheme, width, height] of VIEWS) {
  test(`nor has any screen for tables, checks and fights: ${colorScheme}, ${width}×${height}`, async ({ gm }, info) => {
    const { check, checkDialog } = await inspector(gm, info, colorScheme, width, height);
    await gm.start("Three Checks");
    await gm.paste(WILDS);
    await check("preview");
    await gm.tap("Add 2 tables", "3", "My dice");
    await gm.page.getByText("Each check’s name").click();
    await check("checks and tables");
    await gm.tap("Edit Wilds");
    await check("table");
    await gm.tap("Edit row 1–8");
    await check("row");
    await gm.tap("Back", "Done", "Roll Wilds", "14");
    await check("rolled");
    await gm.tap("Close");
    await gm.go("travel");
    await gm.tap("14", "14", "14", "14", "14");
    await check("check");
    await gm.tap("20", "The rest are quiet", "Pick");
    await check("pick");
    await gm.tap("14");
    await check("fight");
    await checkDialog("cost", "What it cost");
    await checkDialog("creature", /give it figures$/);
    await checkDialog("correction", "Change an encounter check");
  });
}

for (const [colorScheme, width, height] of VIEWS) {
  test(`nor has any for dates, weather and memory: ${colorScheme}, ${width}×${height}`, async ({ gm }, info) => {
    const { check, checkDialog } = await inspector(gm, info, colorScheme, width, height);
    const unfold = () => gm.page.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
    await gm.start("Journey HP");
    await gm.tap("Menu", "Calendar", /^The real calendar/, "Set it by date");
    await unfold();
    await check("calendar");
    await gm.tap("Edit the calendar");
    await unfold();
    await check("editor");
    await gm.tap("Close", "Climate", /^Edit climates/);
    await check("climates");
    await gm.tap("Done", "Close");
    await checkDialog("town", "Let days pass");
    await gm.go("travel");
    await gm.tap("3", "Keep as a thread");
    await check("scene");
    await gm.tap("Played", "Menu");
    await checkDialog("end", "End for tonight");
    await gm.tap("Menu", "Previously");
    await check("previously");
    await gm.tap(/^Plan again/);
    await gm.field("When").selectOption("On a date");
    await check("dated event");
    await gm.tap("Save", "Play on");
    await gm.go("journal");
    await gm.tap("Edit the chronicle");
    await check("editing");
    await gm.go("players");
    await gm.tap(/^Rook/);
    await check("own card");
  });
}

for (const [colorScheme, width, height] of VIEWS) {
  test(`nor has any for exploring: ${colorScheme}, ${width}×${height}`, async ({ gm, page }, info) => {
    const { check, checkDialog } = await inspector(gm, info, colorScheme, width, height);
    await gm.start("Day by Day", "Try a hexcrawl");
    await gm.sees("Which way?");
    await check("way");
    await checkDialog("more", "More for this leg");
    await pressHex(page, "Up", "Up", "Up");
    await gm.tap("2");
    await check("lost");
    await gm.go("plan");
    await check("plan");
    await gm.go("players");
    await check("players");
  });
}

for (const [colorScheme, width, height] of VIEWS) {
  test(`nor has any for a picture and its key: ${colorScheme}, ${width}×${height}`, async ({ gm, page }, info) => {
    const { check, checkDialog } = await inspector(gm, info, colorScheme, width, height);
    await gm.start("Three Checks", "Start my own");
    await gm.recruit("Ash,Ranger,5");
    await gm.tap("Menu", "Open a file or link");
    await gm.pick({ "map.png": await drawMap(page, {}), "key.csv": "Hex,Name,Description\n0305,The mill,Rats." });
    await gm.sees("Waymark found this grid");
    await check("grid and key");
    await gm.tap("Set the grid by hand");
    await check("pins");
    await gm.tap("Use this map", "Use this key", "Terrain");
    await check("terrain by example");
    await checkDialog("size", "Size and scale");
    await gm.tap("Region");
    await check("regions");
    await checkDialog("region", "Add a region");
    await gm.tap("Sites");
    await check("sites");
    await (await pictureMap(gm)).tap([2, 4]);
    await check("hex");
    await checkDialog("site", /^Add a site/);
  });
}

test("the chosen theme wins over the device's, and is kept", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.go("settings");
  await gm.tap("Dark");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(27, 24, 21)");
});
