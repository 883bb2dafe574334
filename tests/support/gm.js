// A GM at the app, and the checks that hold in every test: no script error, and no request to another origin.
import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { serve } from "../../tools/static-server.js";

export { expect };

export class Gm {
  constructor(page, url) {
    Object.assign(this, { page, url, dialog: page.getByRole("dialog") });
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (label) => this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  sees = (text) => expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  // A tap is saved once its lock is granted, and requests for locks are answered in order.
  stored = () =>
    this.page.evaluate(async () => {
      await navigator.locks?.request("after the save", () => {});
      return { ...localStorage };
    });
  screen = () => this.page.locator("main").innerText();

  // Stands for the moment between two deliberate taps, without waiting for it: a touch elsewhere ends a double tap.
  pause = () =>
    this.page.evaluate(() => {
      for (const type of ["pointerdown", "pointerup"]) dispatchEvent(new PointerEvent(type, { clientX: -100 }));
    });

  async click(target) {
    await this.pause();
    await target.click();
  }

  async tap(...names) {
    for (const name of names) {
      const scope = (await this.dialog.isVisible()) ? this.dialog : this.page;
      await this.click(scope.getByRole("button", { name, exact: true }));
    }
  }

  async type(label, text) {
    await this.field(label).fill(String(text));
    await this.field(label).blur();
  }

  async visit(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.page.locator("body.started").waitFor();
  }

  async go(screen) {
    await this.page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
    if (screen === "players") return this.page.locator(".frame.players").waitFor();
    const title = screen === "start" ? "New campaign" : screen;
    await this.page.waitForFunction((title) => new RegExp(title, "i").test(document.title), title);
  }

  // The campaign's seed is fixed, so that a test meets the same weather, events and dice on every run.
  async start(mode, how = "Try a sample journey") {
    await this.page.addInitScript(() => {
      let seed = 0;
      crypto.getRandomValues = (bytes) => (bytes.fill(++seed), bytes);
    });
    const narration = this.page.waitForResponse(/narration/);
    await this.visit();
    await (await narration).finished();
    await this.tap(new RegExp(`^${mode}`), how);
  }

  // Turns down the offer to tune a deadly road.
  async setOut() {
    await this.tap("Set out");
    await this.button("Set out as it is").or(this.page.locator(".prompt")).waitFor();
    if (await this.dialog.isVisible()) await this.tap("Set out as it is");
  }

  // Adds characters from rows of `name,class,level`, all with the same bonuses.
  async recruit(...rows) {
    const header = "Name,Class,Level,Con save,Survival,Cartography,Wisdom modifier,Survival proficient";
    await this.paste([header, ...rows.map((row) => `${row},2,5,5,2,yes`)].join("\n"));
    await this.tap("Add to the party");
  }

  async paste(text) {
    await this.tap("Menu", "Open a file or link");
    await this.type("Or paste text, cells or a link", text);
    await this.tap("Read it");
  }

  async pick(files) {
    const picked = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await this.page.locator("input[type=file]").setInputFiles(picked);
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return readFile(await file.path(), "utf8");
  }

  // Takes the obvious step until the heading shows. `roll` is the button that answers a roll.
  async playUntil(heading, roll = "Roll the rest for me") {
    const steps = [
      roll,
      "Played",
      "End the leg",
      "End the day",
      "Travel the day",
      "Arrive",
      "\\+¼ speed.*",
      "Clings to life.*",
    ];
    const next = this.page.getByRole("button", { name: new RegExp(`^(${steps.join("|")})$`) });
    const end = this.page.getByText(heading);
    for (let step = 0; step < 600; step++) {
      await next.or(end).first().waitFor();
      if (await end.count()) return;
      await this.click(next);
    }
    throw new Error(`play never reached ${heading}`);
  }

  async isInstalled() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  async forecast() {
    const forecast = this.page.locator(".forecast[aria-busy=false]");
    await forecast.waitFor({ timeout: 60_000 });
    return forecast.innerText();
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    await site.stop();
  },
  faults: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^(blob:)?http:\/\/localhost:/.test(request.url()) || faults.push(request.url()),
    );
    await use(faults);
    expect(faults).toEqual([]);
  },
  gm: async ({ page, site, faults }, use) => {
    expect(faults).toEqual([]);
    await use(new Gm(page, site.url));
  },
  // The app in another tab, which shares the storage, or on another device.
  another: async ({ browser, context, site }, use) => {
    const devices = [];
    const openIn = async (context, fragment) => {
      const gm = new Gm(await context.newPage(), site.url);
      await gm.visit(fragment);
      return gm;
    };
    await use({
      tab: (fragment) => openIn(context, fragment),
      async device(fragment) {
        devices.push(await browser.newContext());
        return openIn(devices.at(-1), fragment);
      },
    });
    await Promise.all(devices.map((device) => device.close()));
  },
});
