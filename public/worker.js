// Runs forecasts in slices. Messages are `[channel, number, task, a, b]` in, and `[number, json]` out.
importScripts("waymark-worker.js");

/** @type {Map<number, { number: number, forecaster: Forecaster }>} */
const jobs = new Map();
const ready = wasm_bindgen({ module_or_path: "waymark-worker_bg.wasm" });
// Posting to itself lets a newer question in between two slices, with none of a timer's delay.
const turns = new MessageChannel();
let working = false;

turns.port1.onmessage = () => {
  for (const [channel, { number, forecaster }] of jobs) {
    const answer = forecaster.step();
    if (answer) postMessage([number, answer]);
    if (forecaster.is_done()) drop(channel);
  }
  working = jobs.size > 0;
  if (working) turns.port2.postMessage(null);
};

/** @param {number} channel */
function drop(channel) {
  jobs.get(channel)?.forecaster.free();
  jobs.delete(channel);
}

onmessage = async ({ data: [channel, number, task, a, b] }) => {
  try {
    await ready;
    drop(channel);
    if (task === "stop") return;
    jobs.set(channel, { number, forecaster: new wasm_bindgen.Forecaster(a, b) });
    if (!working) turns.port2.postMessage(null);
    working = true;
  } catch {
    postMessage([number, null]);
  }
};
