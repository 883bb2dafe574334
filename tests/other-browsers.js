// `./dev test --all-browsers`: what is most likely to differ in WebKit and Firefox.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { drawInPage } from "../tools/draw-map.js";
import { BROWSERS, eventually, openSite } from "./support/webdriver.js";

const SLOW = { timeout: 300_000 };
const ADD_FOOD = `document.querySelector('[aria-label="+1 ration of food"]')`;
const FOOD = `Number(${ADD_FOOD}.parentElement.querySelector("input").value)`;
const PIXELS = `((it) => it.getContext("2d").getImageData(0, 0, it.width, it.height).data.buffer)`;
const GRASS = `new Uint32Array(${PIXELS}(document.querySelector("canvas"))).filter((it) => it === 0xff7ccfb9).length`;
// WebDriver cannot reach a downloaded file, so the test takes what the page hands to its download link.
const KEEP_DOWNLOADS = `void (HTMLAnchorElement.prototype.click = () => {}, URL.createObjectURL = (file) => (window.downloaded = file))`;

for (const browser of BROWSERS) {
  test(`a journey is forecast, reloaded and played to arrival in ${browser.name}`, SLOW, async (context) => {
    const { send, evaluate, text, sees, tap } = await openSite(browser, context);
    await tap("Try a sample journey");
    await tap("Disaster");
    await send("/refresh", {});
    await sees(/Disaster: −2 Hit Dice/);
    await sees(/arrival around day/);
    mkdirSync("test-results", { recursive: true });
    writeFileSync(`test-results/${browser.name}.png`, await send("/screenshot"), "base64");
    const narration = 'document.querySelector(".telling .scrolls")';
    assert.equal(
      await evaluate(`${narration}.scrollHeight`),
      await evaluate(`${narration}.clientHeight`),
      "one line scrolls",
    );
    for (let step = 0; step < 300 && !(await text()).includes("Arrived at"); step++) {
      await tap("Roll the rest", "Played", "End the leg", "Arrive", "+¼ speed", "Clings to life");
    }
    await sees(/Arrived at High Cairn/);
  });

  test(`a picture is opened and stored, backed up and restored in ${browser.name}`, SLOW, async (context) => {
    const { send, evaluate, sees, visit, tap } = await openSite(browser, context);
    const pick = (file) =>
      evaluate(`(() => {
        const [input, picked] = [document.querySelector("input[type=file]"), new DataTransfer()];
        picked.items.add(${file});
        input.files = picked.files;
        input.dispatchEvent(new Event("change"));
      })()`);
    const showsPicture = async () => {
      await sees(/hexes have no terrain yet/);
      await eventually(async () => assert.ok((await evaluate(GRASS)) > 50_000, "the picture's grass is on the canvas"));
    };
    await tap("Open a backup");
    await sees(/Choose files/);
    await pick(
      `new File([Uint8Array.from(atob((${drawInPage})({}).split(",")[1]), (it) => it.charCodeAt(0))], "map.png")`,
    );
    await sees(/Waymark found this grid/);
    await tap("Use this map");
    await showsPicture();
    await send("/refresh", {});
    await showsPicture();

    await visit("#/campaigns");
    await evaluate(KEEP_DOWNLOADS);
    await tap("Back up all");
    await eventually(async () => assert.ok(await evaluate("Boolean(window.downloaded)")));
    const backup = await evaluate("window.downloaded.text()");

    // A page of the same origin with no app in it, which would save its campaign again.
    await visit("licences.txt");
    await evaluate(`new Promise((done) => {
      localStorage.clear();
      sessionStorage.clear();
      indexedDB.deleteDatabase("waymark").onsuccess = () => done(true);
    })`);
    await visit();
    await tap("Open a backup");
    await sees(/Choose files/);
    await pick(`new File([${JSON.stringify(backup)}], "backup.json")`);
    await tap("Restore");
    await sees(/Continue|Before you set out/);
    await visit("#/map");
    await showsPicture();
  });

  test(`16 taps made in two windows at the same moments are all kept in ${browser.name}`, SLOW, async (context) => {
    const { send, evaluate, sees, visit, tap } = await openSite(browser, context);
    const hasFood = (rations) => eventually(async () => assert.equal(await evaluate(FOOD), rations));
    await tap("Try a sample journey");
    await sees(/Disaster/);
    await visit("#/party");
    await tap("Track food and water");
    const before = await eventually(() => evaluate(FOOD));
    const handles = [await send("/window"), (await send("/window/new", { type: "window" })).handle];
    await send("/window", { handle: handles[1] });
    await visit("#/party");
    await hasFood(before);

    const moments = Array.from({ length: 8 }, (_, round) => Date.now() + 2000 + 700 * round);
    const tapAt = `(at) => setTimeout(() => { while (Date.now() < at); ${ADD_FOOD}.click(); }, at - Date.now() - 50)`;
    for (const handle of handles) {
      await send("/window", { handle });
      await evaluate(`${JSON.stringify(moments)}.forEach(${tapAt})`);
    }
    await sleep(moments.at(-1) - Date.now());
    for (const handle of handles) {
      await send("/window", { handle });
      await hasFood(before + 16);
    }
    await send("/refresh", {});
    await hasFood(before + 16);
  });
}
