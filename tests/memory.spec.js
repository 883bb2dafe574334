// What a campaign remembers from one evening to the next, and what its players get to keep.
import { expect, test } from "./support/gm.js";

const ENDING = "What happened? Players will read it";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(gm, button) {
  await gm.tap(button);
  await gm.sees("is copied.");
  return gm.page.evaluate(() => navigator.clipboard.readText());
}

test("an evening ends with a recap and a backup, and the next opens on what came before", async ({
  gm,
  page,
  another,
}) => {
  await gm.start("Journey HP");
  await gm.tap("Menu", "Calendar");
  await gm.type("Deadline: arrive by day (now 1; empty for none)", 30);
  await gm.go("travel");
  await gm.tap("3", "Keep as a thread");
  // Played takes the line that is still being typed.
  await gm.field(ENDING).fill("Vex kept the ring.");
  await gm.tap("Played", "Menu", "End for tonight");
  const recap = await copied(gm, "Copy the recap");
  expect(recap).toMatch(/Vex kept the ring\.[^]*Next to roll:\nRook, Navigation/);
  expect(recap).not.toMatch(/deadline|DC/);
  expect(await gm.download("Back up the campaign")).toContain("waymark");
  await gm.stored();

  const players = await another.tab("#/players");
  await players.sees("Vex kept the ring.");
  await expect(players.dialog).toBeHidden();

  await page.reload();
  await expect(gm.dialog).toContainText(/Previously.*Next: Rook rolls Navigation.*due in 28 days.*Open threads/);
  await gm.tap(/^Plan again/, "Save", "Play on", "3");
  await gm.sees(/Last time.*Vex kept the ring/);
  await gm.stored();
  await page.reload();
  await gm.sees(/Last time/);
  await expect(gm.dialog).toBeHidden();
});

test("a line is swapped at the table, struck in the journal, and no longer found", async ({ gm, page }) => {
  await gm.start("Journey HP");
  const line = page.locator(".narration").first();
  const first = await line.innerText();
  await gm.tap("The story so far", /^Swap: /, "Close");
  await expect(line).not.toHaveText(first);
  const second = await line.innerText();
  await gm.tap("3", "Played");
  await gm.go("journal");
  await gm.type("Search the journal", second);
  await expect(page.locator(".entry")).toHaveText([second]);
  await gm.tap("Edit the chronicle");
  await gm.click(page.locator(".entry", { hasText: second }).getByRole("button", { name: /^Strike/ }));
  await gm.type("Search the journal", second);
  await gm.sees("Nothing in any journey has all of those words.");
  await gm.tap("Undo");
  await expect(page.locator(".entry")).toHaveText([second]);
});

test("the serious tone has its own events, and narration can be turned off", async ({ gm, page }) => {
  await gm.start("Journey HP");
  await gm.go("events");
  await gm.tap(/^Serious/);
  await page.getByLabel("Narrate the rolls").uncheck();
  await gm.go("travel");
  await gm.tap("3");
  await gm.sees(/From .*, serious/);
  await expect(page.locator(".narration")).toHaveCount(0);
});

test("a player far away gets the leg as a message, and their own card from the link", async ({ gm, another }) => {
  await gm.start("Three Checks");
  await gm.tap("2", "14", "More for this leg");
  const leg = await copied(gm, /^Copy this leg/);
  expect(leg).toMatch(/Bren, Travel: disaster\. Loses 2 Hit Dice\.[^]*Next to roll:\nRook and Ilse, Travel/);
  await gm.tap("Close", "Share");
  await gm.sees("The code has no room for the story and the map.");
  const link = await gm.field("Player link").inputValue();
  const phone = await another.device(link.slice(link.indexOf("#")));
  await phone.tap(/^Rook/);
  await phone.sees("Now. Travel: Con save +2");
  await phone.sees("A good camp gives you 1, and a great one 2.");
  expect(await phone.screen()).not.toContain("DC");
});
