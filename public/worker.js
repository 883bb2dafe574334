// Runs forecasts in slices, and reads files. Messages are `[channel, number, task, a, b]` in, and `[number, json]` out.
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

/** @type {(name: string, file: Blob) => Promise<string>} */
async function read(name, file) {
  const bytes = async (/** @type {Blob} */ part) => new Uint8Array(await part.arrayBuffer());
  const refusal = wasm_bindgen.refuse_by_size(await bytes(file.slice(0, 1024)), file.size);
  return refusal ?? wasm_bindgen.open_file(name, await bytes(file));
}

onmessage = async ({ data: [channel, number, task, a, b] }) => {
  try {
    await ready;
    if (task === "open") {
      postMessage([number, await read(a, b)]);
      return;
    }
    drop(channel);
    if (task === "stop") return;
    jobs.set(channel, { number, forecaster: new wasm_bindgen.Forecaster(a, b) });
    if (!working) turns.port2.postMessage(null);
    working = true;
  } catch {
    postMessage([number, null]);
  }
};
