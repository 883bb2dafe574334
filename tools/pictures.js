// `./dev pictures`: draws the app's icons from Lucide's signpost, and takes the screenshots in `docs/`.
import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.js";
import { serve } from "./static-server.js";

const browser = await launchChromium();
const signpost = readFileSync("node_modules/lucide-static/icons/signpost.svg", "utf8");
for (const side of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  const style =
    "body{margin:0;height:100vh;display:grid;place-items:center;background:#8f3b1b;color:#fffaee}svg{width:56%;height:56%}";
  await page.setContent(`<style>${style}</style>${signpost}`);
  await page.screenshot({ path: `public/icon-${side}.png` });
}

const site = await serve("dist");
const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, reducedMotion: "reduce" });
/** @param {string} name */
const tap = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
await page.goto(site.url, { waitUntil: "networkidle" });
await page.getByRole("button", { name: /^Combined/ }).press("Enter");
await tap("Try a sample journey");
for (const total of [
  "Success",
  "Disaster",
  "Success",
  "Fail",
  "Success",
  "21",
  "Played",
  "Fail",
  "End the leg",
  "15",
  "7",
  "12",
  "19",
])
  await tap(total);
await page.locator(":focus").blur();
for (const screen of ["Travel", "Plan", "Map"]) {
  await page.getByRole("link", { name: screen }).click();
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `docs/${screen.toLowerCase()}.png` });
}
await page.goto(`${site.url}#/start`);
await page.getByRole("button", { name: /^Day by Day/ }).press("Enter");
// A fixed seed, so that the party meets the same day each time.
await page.evaluate(() =>
  Object.assign(crypto, { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.fill(2) }),
);
await tap("Try a hexcrawl");
await page.locator(".country canvas[width]").waitFor();
await page.locator(".hex-frame").click({ position: { x: 190, y: 330 } });
for (const answer of ["Fail", "Played", "End the day", "Success", "6"]) await tap(answer);
await page.locator(":focus").blur();
await page.locator(".notice").waitFor({ state: "hidden" });
await page.waitForTimeout(1500);
await page.screenshot({ path: "docs/exploring.png" });
await browser.close();
await site.stop();
