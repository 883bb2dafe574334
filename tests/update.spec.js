// `./dev test --earlier DIST`: a GM who has the first release installed is given this build.
import { cp, rm } from "node:fs/promises";
import { serve } from "../tools/static-server.js";
import { Gm, expect, test } from "./support/gm.js";
import { heads, restore, showsTotals } from "./support/storage.js";

const EARLIER = process.env.WAYMARK_EARLIER;
const RELEASED_ROUTES = {
  plan: "Plan",
  travel: "Travel",
  party: "Party",
  map: "Map",
  journal: "Journal",
  events: "Events",
  share: "Share",
  handout: "Rules handout",
  campaigns: "Campaigns",
  settings: "Settings",
  help: "Help",
  start: "New campaign",
};

const formats = async (gm) => (await heads(gm)).map(([, text]) => text.slice(0, "waymark 1".length));
const hitDice = async (gm) => (await gm.screen()).match(/\d+\/\d+(?=\s*Hit Dice)/g);

test.skip(!EARLIER, "it needs the first release's build");

test("the first release is updated with two campaigns in mid-leg and two windows open", async ({
  context,
  faults,
}, info) => {
  const folder = info.outputPath("site");
  await cp(EARLIER, folder, { recursive: true });
  const site = await serve(folder);
  const gm = new Gm(await context.newPage(), site.url);

  await gm.start("Three Checks");
  await gm.tap("7", "12");
  const firstsHitDice = await hitDice(gm);
  await gm.page.evaluate(() => (location.hash = "#/start"));
  await gm.tap(/^Combined/, "Try a sample journey", "6", "18", "9");
  const secondsHitDice = await hitDice(gm);
  expect([firstsHitDice, secondsHitDice]).toEqual([
    ["3/5", "4/5", "5/5", "5/5"],
    ["3/5", "5/5", "4/5", "5/5"],
  ]);
  await gm.go("share");
  const links = await gm.page.locator("input[readonly]").evaluateAll((all) => all.map((it) => it.value));
  await gm.go("campaigns");
  const backup = await gm.download("Back up all");
  await gm.go("travel");
  await gm.isInstalled();
  const second = new Gm(await context.newPage(), site.url);
  await second.visit("#/travel");
  const players = new Gm(await context.newPage(), site.url);
  await players.visit("#/players");
  expect(new Set(await formats(gm))).toEqual(new Set(["waymark 1"]));

  await rm(folder, { recursive: true });
  await cp("dist", folder, { recursive: true });
  await gm.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await gm.sees("A new version of Waymark is ready.");
  await Promise.all([...[gm, second, players].map(({ page }) => page.waitForEvent("load")), gm.tap("Update now")]);
  await site.stop();

  await test.step("every window goes on from the same roll, with no network", async () => {
    for (const window of [gm, second]) {
      await expect(window.button("Help")).toBeVisible();
      await showsTotals(window, 6, 18, 9);
      expect(await hitDice(window)).toEqual(secondsHitDice);
    }
    await second.tap("5");
    await showsTotals(gm, 6, 18, 9, 5);
    await expect(players.page.getByRole("button", { name: /^Ilse .*3\/5/ })).toBeVisible();
    await expect(players.page.getByText(/DC \d/)).toHaveCount(0);
    await gm.playUntil("leg 2");
  });

  await test.step("the other campaign is as it was left, and both are then in format 2", async () => {
    await gm.go("campaigns");
    await gm.tap(/^Open The road/);
    await showsTotals(gm, 7, 12);
    expect(await hitDice(gm)).toEqual(firstsHitDice);
    await gm.playUntil("leg 2");
    expect(new Set(await formats(gm))).toEqual(new Set(["waymark 2"]));
  });

  await test.step("its routes, links and backup still open", async () => {
    for (const [route, title] of Object.entries(RELEASED_ROUTES)) {
      await gm.page.evaluate((route) => (location.hash = `#/${route}`), route);
      await expect(gm.page).toHaveTitle(`${title} · Waymark`);
    }
    await restore(gm, backup);
    await gm.tap(/^Restore/);
    await expect(gm.page.getByRole("button", { name: /^Back up The road/ })).toHaveCount(4);
    const [playerLink, gmLink] = ["#/p/1/", "#/gm/1/"].map((kind) => links.find((link) => link.includes(kind)));
    await second.page.goto(gmLink);
    await second.sees("with 4 characters");
    await second.page.goto(playerLink);
    await second.sees("Thornwick to High Cairn");
    await second.sees("Bren");
  });
  expect(faults).toEqual([]);
});
