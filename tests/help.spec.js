import { readFile, readdir } from "node:fs/promises";
import { expect, test } from "./support/gm.js";

const openChapter = (gm) => gm.dialog.locator("details[open] > summary");

test("each screen's help opens over it, at its own chapter", async ({ gm }) => {
  const opensAt = async (chapter) => {
    await gm.tap("Help");
    await expect(openChapter(gm)).toHaveText([chapter]);
    await expect(openChapter(gm)).toBeInViewport();
    await gm.tap("Close");
  };
  await gm.visit();
  await opensAt("Getting started");
  await gm.start("Combined");
  for (const [screen, chapter] of Object.entries({
    travel: "Travel",
    plan: "Plan",
    party: "Party",
    map: "Map",
    events: "Events",
    journal: "Journal",
    calendar: "Calendar",
    share: /^Share/,
    handout: /^Share/,
    campaigns: /^Campaigns/,
    settings: "Settings",
  })) {
    await gm.go(screen);
    await opensAt(chapter);
  }
  await gm.go("start");
  await gm.tap("Try a hexcrawl");
  await gm.sees("Which way?");
  await opensAt(/^Exploring/);
});

test("on a phone it is in the menu, which a tablet's menu does not repeat", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.tap("Menu");
  await expect(gm.dialog.getByRole("button", { name: /^(Help|Share|Players’ view)$/ })).toHaveCount(0);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(gm.dialog.getByRole("button", { name: /^(Help|Share|Players’ view)$/ })).toHaveCount(3);
  await gm.tap("Help");
  await expect(openChapter(gm)).toHaveText(["Travel"]);
});

test("How to export opens its own chapter, and what was pasted is still there afterwards", async ({ gm }) => {
  await gm.visit();
  await gm.tap("Open a backup, link or party");
  await gm.type("Or paste text, cells or a link", "1. Elk");
  await gm.tap("How to export");
  await expect(openChapter(gm)).toHaveText([/^Exporting from other tools/]);
  await gm.sees("Export Data");
  await gm.tap("Close");
  await expect(gm.field("Or paste text, cells or a link")).toHaveValue("1. Elk");
});

test("a search puts the best passage first, and says when there is none", async ({ gm, page }) => {
  await gm.visit("#/help");
  for (const [typed, heading] of Object.entries({
    Camp: /^Camp/,
    "how do I export from Foundry?": /Foundry/,
    backups: /^Campaigns and backups/,
    "getting LOST": /^Getting lost/,
    mistake: /^Mistakes/,
    "fix a wrong total": /^Mistakes/,
    exhaus: /[Ee]xhaustion/,
    "swamp jungle": /^Terrain/,
  })) {
    await gm.field("Search the help").fill(typed);
    const best = page.locator(".found").first();
    await expect(best.locator(".part, h3").last(), typed).toHaveText(heading);
  }
  await expect(page.locator("details").first()).toBeHidden();
  await gm.field("Search the help").fill("zzz");
  await gm.sees("Nothing matches.");
  await gm.field("Search the help").fill("");
  await gm.sees("A name and a level are enough.");
});

test("every control that the help tells the GM to tap is in the app", async () => {
  const read = async (folder) => {
    const files = await readdir(folder, { recursive: true });
    return Promise.all(files.filter((it) => it.endsWith(".rs")).map((it) => readFile(`${folder}/${it}`, "utf8")));
  };
  const sources = await Promise.all([read("src"), read("crates/present/src"), readFile("index.html", "utf8")]);
  const app = sources.flat().join();
  const help = await Promise.all(["help", "rules"].map((name) => readFile(`content/${name}.html`, "utf8")));
  const named = [...help.join().matchAll(/(?:[Tt]ap|[Tt]ick|[Uu]nder|then) <strong>(.*?)<\/strong>/g)];
  const ofSafari = ["Add to Home Screen"];
  expect(named.length).toBeGreaterThan(50);
  expect(named.map(([, name]) => name).filter((name) => !app.includes(name) && !ofSafari.includes(name))).toEqual([]);
});
