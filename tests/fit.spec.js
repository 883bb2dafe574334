// The Travel screen on a tablet, either way up, with parties that strain it.
import { outOfSight, scrolling } from "./support/fit.js";
import { expect, test } from "./support/gm.js";

const CASTERS = ["Wizard", "Cleric", "Druid", "Bard", "Sorcerer", "Wizard", "Cleric", "Druid"];
const PARTIES = {
  "six level-17 casters": CASTERS.slice(0, 6).map((calling, at) => `Archmage ${at},${calling},17`),
  "five characters": CASTERS.slice(0, 5).map((calling, at) => `Hedge ${at},${calling},9`),
  "eight with 200-character names": CASTERS.map((calling, at) => `${at}${"W".repeat(199)},${calling},9`),
};

for (const [width, height] of [
  [1180, 820],
  [820, 1180],
]) {
  for (const [name, party] of Object.entries(PARTIES)) {
    test(`with ${name} at ${width}×${height}, no question is out of sight and no key moves`, async ({
      gm,
      page,
    }, info) => {
      await page.setViewportSize({ width, height });
      await gm.start("Combined", "Start my own");
      await gm.recruit(...party);
      await gm.field("Track food and water").check();
      await gm.tap("Plan the route", "Mountains", "Jungle", "Jungle");
      await gm.setOut();
      const fourteen = await gm.button("14").boundingBox();
      for (const who of party.keys()) {
        await gm.click(page.locator(".card").nth(who));
        await gm.tap("1st-level slots: less", "Exhaustion: more");
        await gm.field("Give a condition").selectOption("Hungry: −d4 on saves");
        await gm.tap("Close");
      }
      const saves = party.map(() => "Disaster");
      const leg = [...saves, "Great", "9", /^\+¼ speed/, "Played", "Let it pass", "Great", "End the leg", "Disaster"];
      for (const [at, step] of leg.entries()) {
        await expect(gm.button(step)).toBeVisible();
        await page.screenshot({ path: info.outputPath(`${at}.png`) });
        expect.soft(await page.evaluate(outOfSight), `before ${step}`).toEqual([]);
        if (party.length <= 6) expect.soft(await page.evaluate(scrolling), `before ${step}`).toEqual([]);
        if (await gm.button("14").isVisible()) expect.soft(await gm.button("14").boundingBox()).toEqual(fourteen);
        await gm.tap(step);
      }
    });
  }
}

test("Back up comes when it is due, and no other control moves or goes", async ({ gm, page }) => {
  await gm.start("Journey HP");
  const places = () =>
    page
      .locator("nav a, .tools button")
      .evaluateAll((all) => all.map((it) => [it.textContent, it.getBoundingClientRect().x]));
  const before = await places();
  expect(before.map(([label]) => label)).toEqual(expect.arrayContaining(["Events", "Players"]));
  await gm.playUntil("leg 6", "3");
  await expect(gm.button(/^Back up/)).toBeVisible();
  expect(await places()).toEqual(before);
});
