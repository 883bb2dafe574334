// Runs forecasts and tunings in slices. Messages are `[channel, number, task, question]` in, and `[number, json]` out.
importScripts("waymark-worker.js");

/** @type {Map<number, { number: number, job: Job }>} */
const jobs = new Map();
const ready = wasm_bindgen({ module_or_path: "waymark-worker_bg.wasm" });
// Posting to itself lets a newer question in between two slices, with none of a timer's delay.
const turns = new MessageChannel();
let working = false;

turns.port1.onmessage = () => {
  for (const [channel, { number, job }] of jobs) {
    const answer = job.step();
    if (answer) postMessage([number, answer]);
    if (job.is_done()) drop(channel);
  }
  working = jobs.size > 0;
  if (working) turns.port2.postMessage(null);
};

/** @param {number} channel */
function drop(channel) {
  jobs.get(channel)?.job.free();
  jobs.delete(channel);
}

onmessage = async ({ data: [channel, number, task, question] }) => {
  try {
    await ready;
    drop(channel);
    if (task === "stop") return;
    const { Forecaster, Tuner } = wasm_bindgen;
    const job = task === "tune" ? new Tuner(question) : new Forecaster(question, task === "advise");
    jobs.set(channel, { number, job });
    if (!working) turns.port2.postMessage(null);
    working = true;
  } catch {
    postMessage([number, null]);
  }
};
