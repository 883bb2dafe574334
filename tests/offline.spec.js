import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { sealSite } from "../tools/seal-site.js";
import { serve } from "../tools/static-server.js";
import { Gm, expect, test } from "./support/gm.js";
import { freeStorage, playUnsaved, showsTotals } from "./support/storage.js";

test("with the server stopped, a cold start plays a whole journey and opens every screen", async ({
  gm,
  site,
  context,
}) => {
  await gm.visit();
  await gm.isInstalled();
  await gm.page.close();
  await site.stop();
  const cold = new Gm(await context.newPage(), site.url);
  await (await context.newCDPSession(cold.page)).send("Network.clearBrowserCache");
  await cold.start("Combined");
  await expect(cold.page.locator(".narration")).toHaveText([/\w/]);
  await cold.go("plan");
  expect(await cold.forecast()).toContain("From 20,000 runs");
  await cold.go("travel");
  await cold.playUntil("Stop here");
  await cold.tap("Pick");
  await cold.field("Table").selectOption("General (d30)");
  await cold.tap(/The Bailiffs/);
  await cold.sees("58 HP");
  await cold.playUntil("Arrived at High Cairn");
  await cold.go("help");
  await cold.sees("Whose rules are whose");
  await cold.paste("1. Elk\n2. Owl");
  await cold.tap("Add 1 table");
  await cold.sees("d2, 2 rows");
});

test("Chromium accepts the manifest, and a journey keeps the screen awake", async ({ gm, page, context }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => ((window.awake = true), { release: () => (window.awake = false) });
  });
  await gm.start("Combined");
  await page.waitForFunction(() => window.awake);
  await gm.tap("More for this leg", /^Abandon/);
  await page.waitForFunction(() => window.awake === false);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const icon of [...JSON.parse(data).icons.map((it) => it.src), "icon-180.png"])
    expect((await page.request.get(gm.url + icon)).ok()).toBe(true);
});

test("an update installs whole or not at all, and waits for the GM", async ({ page, faults }, info) => {
  const folder = info.outputPath("site");
  await cp("dist", folder, { recursive: true });
  const site = await serve(folder, { path: "/elsewhere/" });
  const gm = new Gm(page, site.url);
  await gm.start("Combined");
  await gm.isInstalled();
  await gm.tap("12");
  await page.evaluate(() => caches.open("another site"));
  const help = () => page.evaluate(async () => (await fetch("content/help.html")).text());
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    });

  const [old, narration] = await Promise.all(
    ["help.html", "narration.json"].map((file) => readFile(`${folder}/content/${file}`, "utf8")),
  );
  await writeFile(`${folder}/content/help.html`, "<p>The second build</p>");
  sealSite(folder);
  // Cut off with a file missing, and then with one that belongs to another build.
  await rm(`${folder}/content/narration.json`);
  expect(await update()).toBe("redundant");
  await writeFile(`${folder}/content/narration.json`, "[]");
  expect(await update()).toBe("redundant");
  await page.reload();
  expect(await help()).toBe(old);

  await writeFile(`${folder}/content/narration.json`, narration);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await gm.sees("A new version of Waymark is ready.");
  await page.reload();
  expect(await help()).toBe(old);
  // The tap may come while the page is still fetching its later parts.
  await gm.button("Update now").evaluate((button) =>
    button.addEventListener("click", async () => {
      for (let fetches = 0; fetches < 40; fetches++) {
        await (await fetch("content/help.html")).text();
        await new Promise((done) => setTimeout(done, fetches % 4));
      }
    }),
  );
  await Promise.all([page.waitForEvent("load"), gm.tap("Update now")]);
  await expect(gm.button(/correct 12$/)).toBeVisible();
  expect(await help()).toBe("<p>The second build</p>");
  await expect
    .poll(() => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[0])))
    .toEqual(["another", "waymark"]);
  expect(faults).toEqual([]);
  await site.stop();
});

test("an update in one tab reloads no other that has unsaved play or text", async ({ context, faults }, info) => {
  const folder = info.outputPath("site");
  await cp("dist", folder, { recursive: true });
  const site = await serve(folder);
  const [playing, writing, idle, updating] = await Promise.all(
    Array.from({ length: 4 }, async () => new Gm(await context.newPage(), site.url)),
  );
  await playUnsaved(playing);
  await playing.isInstalled();
  for (const tab of [writing, idle, updating]) await tab.visit("#/journal");
  await writing.tap("Add a note");
  await writing.field("Note").fill("The miller");
  await writeFile(`${folder}/content/help.html`, "<p>The second build</p>");
  sealSite(folder);
  await updating.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await Promise.all([...[idle, updating].map(({ page }) => page.waitForEvent("load")), updating.tap("Update now")]);

  await showsTotals(playing, 12, 13);
  await expect(writing.field("Note")).toHaveValue("The miller");
  await freeStorage(playing);
  await Promise.all([playing.page.waitForEvent("load"), playing.tap("Update now")]);
  await showsTotals(playing, 12, 13);
  await writing.tap("Add for the GM only");
  await idle.sees("The miller");
  expect(faults).toEqual([]);
  await site.stop();
});

test("on a host that redirects index.html, a second visit works online and off", async ({ page, faults }) => {
  const redirect = (request, response, next) =>
    request.path === "/index.html" ? response.redirect(308, "./") : next();
  const site = await serve("dist", { before: [redirect] });
  const gm = new Gm(page, site.url);
  await gm.start("Combined");
  await gm.tap("12");
  await gm.isInstalled();
  await page.reload();
  await showsTotals(gm, 12);
  await site.stop();
  for (const address of ["index.html", ""]) {
    await gm.visit(address);
    await showsTotals(gm, 12);
  }
  expect(faults).toEqual([]);
});

test("a cache that another app deletes is filled again, at the next visit or return", async ({ gm, page, site }) => {
  await gm.start("Combined");
  await gm.isInstalled();
  const cached = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const whole = await cached();
  for (const comeBack of [
    () => page.reload(),
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ]) {
    await page.waitForLoadState("networkidle");
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await comeBack();
    await expect.poll(cached).toBe(whole);
  }
  await site.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await gm.tap("12");
  await showsTotals(gm, 12);
});

test.describe("on a first visit that loses the network", () => {
  test.use({ serviceWorkers: "block" });

  for (const [how, fail] of Object.entries({
    "does not come": (route) => route.abort(),
    "is a hotel's log-in page": (route) => route.fulfill({ body: "<html>" }),
  })) {
    test(`narration that ${how} is named, and fetched again unasked`, async ({ gm, page }) => {
      await page.route(/narration/, fail);
      await gm.visit();
      await gm.tap("Try a sample journey", "12");
      await gm.sees("The narration and most events could not be loaded.");
      await page.unroute(/narration/);
      await expect(page.locator(".banner")).toHaveCount(0);
      await expect(page.locator(".narration").first()).toHaveText(/\w/);
    });
  }

  test("play goes on, and the other screens say why they wait and come when tried again", async ({ gm, page }) => {
    await page.route(/split_later/, (route) => route.abort());
    await gm.start("Combined");
    await gm.tap("12", "GM ruling");
    await gm.sees("could not be loaded");
    await page.getByRole("link", { name: "Journal" }).click();
    await expect(gm.button("Try again")).toBeVisible();
    await page.unroute(/split_later/);
    await gm.tap("Try again", "Add a note");
    await expect(gm.dialog).toBeVisible();
  });

  test("rolls are taken and saved with only the first load, and the scene comes when tried again", async ({
    gm,
    page,
  }) => {
    await page.route(/split_|chunk_/, (route) => route.abort());
    await gm.start("Journey HP");
    await gm.tap("3");
    await gm.sees("could not be loaded");
    await page.unroute(/split_|chunk_/);
    await gm.tap("Try again", "Played");
    await gm.sees("leg 2");
  });

  test("an Undo that had to wait takes back nothing that came after it", async ({ gm, page }) => {
    let release;
    const held = new Promise((done) => (release = done));
    await page.route(/split_play/, (route) => held.then(() => route.continue()));
    await gm.start("Combined");
    await gm.tap("12", "Undo", "13");
    release();
    await gm.tap("13", "13", "3", "Swap");
    await expect(page.locator(".total")).toHaveText(["12", "13", "13", "13", "3"]);
  });

  test("a saved campaign that cannot be opened is said to be safe, and is", async ({ gm, page }) => {
    await gm.start("Combined");
    await gm.tap("12");
    await page.route(/split_play/, (route) => route.abort());
    await page.reload();
    await gm.sees("Your campaigns are safe");
    await page.unroute(/split_play/);
    await page.reload();
    await expect(gm.button(/correct 12$/)).toBeVisible();
  });
});
