// `./dev test --all-browsers`: a journey in the system's WebKit and Firefox, which only WebDriver can drive.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../tools/static-server.js";

const BROWSERS = {
  WebKit: ["WebKitWebDriver", 4471, {}],
  Firefox: ["geckodriver", 4472, { "moz:firefoxOptions": { args: ["-headless"] } }],
};

async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries > 150) throw error;
      await sleep(200);
    }
  }
}

for (const [name, [program, port, alwaysMatch]] of Object.entries(BROWSERS)) {
  test(`a journey is forecast, reloaded and played to arrival in ${name}`, { timeout: 300_000 }, async (context) => {
    const [site, driver] = [await serve("dist"), spawn(program, [`--port=${port}`], { stdio: "ignore" })];
    let session = "/session";
    const send = async (path, body, method = body ? "POST" : "GET") => {
      const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
        method,
        headers: { "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
      });
      const { value } = await response.json();
      assert.ok(response.ok, value?.message);
      return value;
    };
    context.after(() => send("", undefined, "DELETE").finally(() => (driver.kill(), site.stop())));
    session += `/${(await eventually(() => send("", { capabilities: { alwaysMatch } }))).sessionId}`;
    const evaluate = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
    const text = () => evaluate("document.body.innerText");
    const sees = (pattern) => eventually(async () => assert.match(await text(), pattern));
    const tap = (...labels) =>
      eventually(async () => {
        const value = `//button[${labels.map((label) => `starts-with(normalize-space(), "${label}")`).join(" or ")}][not(ancestor::*[@hidden])]`;
        await send(`/element/${Object.values(await send("/element", { using: "xpath", value }))[0]}/click`, {});
        // Any sooner, the next would be the second half of a double tap.
        await sleep(350);
      });

    await send("/window/rect", { width: 1180, height: 900 });
    await send("/url", { url: site.url });
    await tap("Try a sample journey");
    await tap("Disaster");
    await send("/refresh", {});
    await sees(/Disaster: −2 Hit Dice/);
    await sees(/arrival around day/);
    mkdirSync("test-results", { recursive: true });
    writeFileSync(`test-results/${name}.png`, await send("/screenshot"), "base64");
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
}
