import { readFile } from "node:fs/promises";
import { Gm, expect, test } from "./support/gm.js";

const heads = async (gm) => {
  const all = Object.entries(await gm.stored()).filter(([key]) => key.includes("/head-"));
  const serial = ([, text]) => JSON.parse(text.split("\n")[1]).serial;
  return all.sort((a, b) => serial(b) - serial(a));
};
const store = (gm, key, text) => gm.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);

async function restore(gm, backup) {
  await gm.go("campaigns");
  await gm.tap("Restore");
  await gm.pick({ "backup.json": backup });
}

test("back up, wipe, restore by drop: equal, and a second restore adds a copy", async ({ gm, page }) => {
  await gm.start("Three Checks");
  await gm.playUntil(/leg 6/);
  await gm.tap("12");
  const backup = await gm.download(/^Back up/);
  await expect(gm.button(/^Back up/)).toHaveCount(0);
  await page.goto(`${gm.url}licences.txt`);
  await page.evaluate(() => localStorage.clear());
  await gm.visit();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "backup.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, backup);
  await gm.tap("Restore it");
  await gm.sees(/^Day \d+, in .* Next: Vex rolls Travel/);
  await gm.tap("Menu");
  expect(await gm.download("Back up now")).toBe(backup);

  await gm.tap("Undo");
  await restore(gm, backup);
  await gm.sees("It is older than the one here");
  await gm.tap("Restore it");
  await gm.go("campaigns");
  await expect(page.locator(".item .name")).toHaveText(["The road to High Cairn", "The road to High Cairn (restored)"]);
  await restore(gm, backup.slice(0, 5000));
  await gm.sees("That backup is cut short.");
});

test("campaigns are renamed, duplicated, switched and deleted with a way back", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.go("campaigns");
  await gm.tap("Rename The road to High Cairn");
  await gm.type("Name", "Tuesday");
  await gm.tap("Done", "Duplicate Tuesday", "Open Tuesday (copy)", "12");
  await gm.go("campaigns");
  await gm.tap("Delete Tuesday (copy)");
  await page.reload();
  await gm.go("travel");
  await expect(gm.button(/correct 12$/)).toHaveCount(0);
  await gm.go("campaigns");
  await gm.tap("Bring back", "Open Tuesday (copy)");
  await expect(gm.button(/correct 12$/)).toBeVisible();
});

test("with storage full, play goes on under a warning, backup works, and saving resumes", async ({ gm, page }) => {
  await gm.start("Combined");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await gm.tap("12", "13");
  await gm.sees("Not saved");
  expect(await gm.download("Back up all")).toContain('\\"total\\":13');
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await gm.tap("14");
  await expect(page.getByText("Not saved")).toHaveCount(0);
  await page.reload();
  await expect(gm.button(/correct 1[234]$/)).toHaveCount(3);
});

test("with storage blocked, a journey is played and backed up", async ({ gm, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await gm.start("Journey HP");
  await gm.playUntil("Arrived at High Cairn");
  await gm.sees("Not saved");
  await restore(gm, await gm.download("Back up all"));
  await gm.sees("Thornwick to High Cairn, ended");
});

test("a damaged save is set aside and the last good one opens; a newer one is left untouched", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.tap("12", "13");
  const [[key, text]] = await heads(gm);
  await store(gm, key, text.slice(0, 900));
  await page.reload();
  await gm.sees("the last good copy is open");
  await expect(gm.button(/correct 1[23]$/)).toHaveCount(1);
  await gm.tap("14", "15");
  await gm.go("campaigns");
  expect(Object.values(JSON.parse(await gm.download("Download it")).records)).toContain(text.slice(0, 900));

  await store(gm, key, "waymark 3 from the future");
  const before = await gm.stored();
  await page.reload();
  await gm.sees("saved by a newer version");
  await gm.tap("New");
  await gm.tap("Try a sample journey", "12");
  expect(await gm.stored()).toMatchObject({ ...before, "waymark/current": expect.any(String) });
});

test("two tabs follow each other, and one that missed the news does not overwrite", async ({ gm, context }) => {
  await gm.start("Combined");
  const [other, deaf] = [new Gm(await context.newPage(), gm.url), new Gm(await context.newPage(), gm.url)];
  await deaf.page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await other.visit();
  await deaf.visit();
  await gm.tap("12");
  await expect(other.button(/^Bren.*correct 12$/)).toBeVisible();
  await other.tap("13");
  await expect.poll(async () => (await heads(deaf))[0][1]).toContain('"total":13');
  await deaf.tap("14");
  await deaf.sees("Another tab had moved on");
  await deaf.tap("14");
  await expect(gm.button(/correct 1[234]$/)).toHaveCount(3);
});

test("a panic shows the recovery page, whose download is restored", async ({ gm, page, faults }) => {
  await gm.start("Combined");
  await gm.tap("12");
  await gm.go("campaigns");
  // The app cannot make an id without randomness, and panics.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await gm.tap(/^Duplicate/);
  await gm.sees("Waymark has stopped.");
  await gm.sees("panicked at");
  const rescued = await gm.download("Download my campaigns");
  await page.goto(`${gm.url}licences.txt`);
  expect(faults.splice(0)).toContain("unreachable");
  await page.evaluate(() => localStorage.clear());
  await gm.visit();
  await restore(gm, rescued);
  await gm.tap("Restore it");
  await expect(gm.button(/correct 12$/)).toBeVisible();
});

test("a campaign in format 1 opens in mid-leg, says that Undo starts afresh, and is saved in format 2", async ({
  gm,
  page,
}) => {
  const { records } = JSON.parse(await readFile("crates/store/tests/campaign/frozen/combined-1.json", "utf8"));
  const stored = { ...records, "waymark/current": "0badc0de1234" };
  await gm.visit();
  await page.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
  await page.goto(`${gm.url}licences.txt`);
  await gm.visit("#/travel");
  await gm.sees("Undo starts afresh");
  await expect(gm.button(/^Vex.*correct 16$/)).toBeVisible();
  expect(await gm.stored()).toEqual(stored);
  await gm.tap("End the leg");
  expect((await heads(gm)).map(([, text]) => text.slice(0, 10))).toEqual(["waymark 2 "]);
  await page.reload();
  await gm.tap("Undo");
  await expect(gm.button("End the leg")).toBeVisible();
});
