// `./dev bench [EARLIER]`: every size and speed target, in the release build and one browser. Speeds are ratios within this run.
import { launchChromium } from "../tools/chromium.js";
import { serve } from "../tools/static-server.js";
import { largeBackup } from "./backups.js";
import { Bench } from "./bench.js";
import { longExploration } from "./exploring.js";
import { forecastSpeed } from "./forecast.js";
import { firstLoad, largeFile } from "./loading.js";
import { mapPanning } from "./map.js";
import { openingSpeed } from "./opening.js";
import { largePicture } from "./picture.js";
import { unclosedMarkup } from "./reading.js";
import { longCampaign, manyTables, tapToPaint } from "./taps.js";
import { tuning } from "./tuning.js";

const [earlierFolder] = process.argv.slice(2);
const [browser, site] = [await launchChromium(), await serve("dist")];
const earlier = earlierFolder ? await serve(earlierFolder) : undefined;
const bench = new Bench(browser, site.url, earlier?.url);
console.log(`Chromium ${browser.version()}`);
for (const part of [
  firstLoad,
  openingSpeed,
  tapToPaint,
  manyTables,
  forecastSpeed,
  tuning,
  largeFile,
  unclosedMarkup,
  largeBackup,
  mapPanning,
  largePicture,
  longCampaign,
  longExploration,
]) {
  await part(bench);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
await site.stop();
await earlier?.stop();
console.log(bench.misses ? `${bench.misses} missed` : "Every target that was measured is met.");
