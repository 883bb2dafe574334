// The Start screen, before the wasm has come.
import { expect, test } from "./support/gm.js";

test.use({ serviceWorkers: "block" });

async function visitWithTheWasmHeld(gm, fragment = "") {
  let release;
  const held = new Promise((done) => (release = done));
  await gm.page.route(/main_bg\.wasm/, (route) => held.then(() => route.continue()));
  await gm.page.goto(gm.url + fragment, { waitUntil: "domcontentloaded" });
  return release;
}

test("an early tap is kept, with its mode, and two make one campaign", async ({ gm, page }) => {
  const release = await visitWithTheWasmHeld(gm);
  await gm.tap(/^Journey HP/, "Try a sample journey", "Try a sample journey");
  await expect(gm.button("Try a sample journey")).toHaveAttribute("aria-busy", "true");
  release();
  await expect(page.getByRole("heading", { name: "Rook navigates" })).toBeVisible();
  await gm.go("campaigns");
  await expect(page.locator(".item")).toHaveCount(1);
});

test("nothing moves as the app takes over", async ({ gm, page }) => {
  const release = await visitWithTheWasmHeld(gm);
  await page.evaluate(() => document.fonts.ready);
  const place = await gm.button("Start my own").boundingBox();
  release();
  await page.locator("body.started").waitFor();
  expect(await gm.button("Start my own").boundingBox()).toEqual(place);
});

test("neither a link nor a GM with a campaign is shown Start meanwhile", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.tap("Share");
  const link = await gm.field("Player link").inputValue();
  await page.goto("about:blank");
  await visitWithTheWasmHeld(gm);
  await expect(page.locator("#start")).toBeHidden();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#start")).toBeHidden();
});

test("if the wasm cannot come, the page says so", async ({ gm, page }) => {
  await page.route(/main_bg\.wasm/, (route) => route.abort());
  await page.goto(gm.url);
  await gm.sees("Waymark could not start.");
  await expect(page.locator("#start")).toBeHidden();
});
