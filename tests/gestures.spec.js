// One gesture is one action.
import { expect, test } from "./support/gm.js";

test.use({ hasTouch: true });

const centre = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

// Each tap carries its own time, so that a slow machine cannot stretch the gap between them.
async function taps(gm, targets, gapMilliseconds) {
  await gm.pause();
  const [points, input] = [await Promise.all(targets.map(centre)), await gm.page.context().newCDPSession(gm.page)];
  let timestamp = Date.now() / 1000;
  for (const point of points) {
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    timestamp += 0.05;
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    timestamp += gapMilliseconds / 1000;
    await gm.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

const doubleTap = (gm, name) => taps(gm, [gm.button(name).first(), gm.button(name).first()], 120);
const totals = (page) => page.locator(".roll .total");

test("a double tap enters one total, and quick taps on purpose enter them all", async ({ gm, page }) => {
  await gm.start("Combined");
  await doubleTap(gm, "14");
  await expect(totals(page)).toHaveText(["14", "", "", ""]);
  await taps(gm, ["15", "16"].map(gm.button), 30);
  await taps(gm, ["17", "17"].map(gm.button), 350);
  await expect(totals(page)).toHaveText(["14", "15", "16", "17", "17", ""]);
});

test("a double click, and a held Enter, enter one total each", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.button("14").dblclick();
  await gm.button("9").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await expect(totals(page)).toHaveText(["14", "9", "", ""]);
});

test("a double tap does not reach the question that the first tap brings", async ({ gm, page }) => {
  await gm.start("Three Checks");
  await gm.tap("13", "13", "13", "13", "13");
  await doubleTap(gm, "Roll the rest for me");
  await expect(page.getByRole("heading", { name: "The night in camp" })).toBeVisible();
  await doubleTap(gm, "End the leg");
  await gm.sees("leg 2");
  await expect(totals(page)).toHaveText(["", "", "", ""]);
  await doubleTap(gm, "Undo");
  await gm.sees("Undid the end of leg 1.");
});

test("a double tap gives one level, and removes one character or campaign", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.go("party");
  await doubleTap(gm, "Level up: Vex");
  await expect(page.locator(".card .calling").nth(1)).toHaveText("Warlock 6");
  await doubleTap(gm, "Remove Bren");
  await expect(page.locator(".card .name")).toHaveText(["Vex", "Rook", "Ilse"]);
  await taps(gm, [gm.field("Track food and water"), gm.field("Track food and water")], 120);
  await expect(gm.field("Track food and water")).toBeChecked();

  await gm.go("campaigns");
  await gm.tap("Duplicate The road to High Cairn", "Duplicate The road to High Cairn");
  await doubleTap(gm, /^Delete The road/);
  await expect(gm.button("Bring back")).toHaveCount(1);
});

test("a stepper and the digits count every quick tap", async ({ gm, page }) => {
  await gm.start("Combined");
  await gm.tap(/^Vex .*5\/5/);
  await doubleTap(gm, "Hit Dice (d8): less");
  await expect(gm.dialog).toContainText("3 of 5");
  await gm.tap("Close", "Another total");
  await taps(gm, Array(2).fill(gm.dialog.getByRole("button", { name: "3", exact: true })), 120);
  await gm.tap("Enter");
  await expect(totals(page).first()).toHaveText("33");
});
