// Reads files, and decodes, studies and stores maps' pictures. One worker does one task, so ending it cancels the task
// and frees its memory. `[task, ...arguments]` comes in, and `["progress", share]`, `["done", answer]` or
// `["failed", cause]` goes out.
importScripts("waymark-worker.js");

// Safari gives no canvas more pixels than this.
const MOST_PIXELS_SHOWN = 4096 * 4096;
const SMALLEST_LEVEL = 1024;
const DECODED_SHARE = 0.35;
const HEAD_BYTES = 1024;

/** @typedef {Blob | string} Source A file, or the id of a stored one. */
/** @typedef {{ width: number, height: number, levels: ImageBitmap[] }} Art Each level is half the size of the last. */

/** Its message is one of the causes that `src/browser/picture_worker.rs` knows. */
class Failure extends Error {}

const rust = () => wasm_bindgen({ module_or_path: "waymark-worker_bg.wasm" });

/**
 * Resolves once the work is on disk. Files are kept as bytes, since a private window in Safari stores no Blob.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
const withFiles = (mode, work) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("waymark", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("pictures", mode);
        const request = work(transaction.objectStore("pictures"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
    };
  }).catch((error) => {
    throw new Failure(error?.name === "QuotaExceededError" ? "full" : "blocked");
  });

/** @param {Source} source */
async function fileOf(source) {
  if (typeof source !== "string") return source;
  const bytes = await withFiles("readonly", (files) => files.get(source));
  if (!bytes) throw new Failure("missing");
  return new Blob([bytes]);
}

/** @type {(image: ImageBitmap, width: number, height: number) => OffscreenCanvasRenderingContext2D} */
function drawn(image, width, height) {
  const context = new OffscreenCanvas(Math.max(1, width), Math.max(1, height)).getContext("2d");
  if (!context) throw new Failure("broken");
  context.imageSmoothingQuality = "medium";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

/** @type {(image: ImageBitmap, scale: number) => ImageBitmap} */
const scaled = (image, scale) =>
  drawn(image, Math.floor(image.width * scale), Math.floor(image.height * scale)).canvas.transferToImageBitmap();

/** @type {(source: Source) => Promise<Art>} */
async function decode(source) {
  const whole = await createImageBitmap(await fileOf(source)).catch(() => {
    throw new Failure("broken");
  });
  const { width, height } = whole;
  const levels = [
    width * height > MOST_PIXELS_SHOWN ? scaled(whole, (MOST_PIXELS_SHOWN / width / height) ** 0.5) : whole,
  ];
  if (levels[0] !== whole) whole.close();
  for (let last = levels[0]; Math.max(last.width, last.height) > SMALLEST_LEVEL; levels.push(last))
    last = scaled(last, 0.5);
  return { width, height, levels };
}

/** @param {Art} art */
function workingPixels({ width, height, levels }) {
  const [across, down] = wasm_bindgen.working_size(width, height);
  const level = levels.findLast((level) => level.width >= across) ?? levels[0];
  return new Uint8Array(drawn(level, across, down).getImageData(0, 0, across, down).data.buffer);
}

/** @type {(file: Blob) => Promise<Uint8Array>} */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** @type {Record<string, (...given: any[]) => Promise<unknown>>} */
const tasks = {
  /** @type {(name: string, file: Blob, choices: string) => Promise<string>} */
  async open(name, file, choices) {
    await rust();
    const refusal = wasm_bindgen.refuse_by_size(await bytesOf(file.slice(0, HEAD_BYTES)), file.size);
    return refusal ?? wasm_bindgen.open_file(name, await bytesOf(file), choices);
  },

  show: decode,

  /** @param {Source} source */
  async study(source) {
    const [art] = await Promise.all([decode(source), rust()]);
    const tell = (/** @type {number} */ share) =>
      postMessage(["progress", DECODED_SHARE + (1 - DECODED_SHARE) * share]);
    tell(0);
    return { ...art, grid: wasm_bindgen.find_grid(workingPixels(art), art.width, art.height, tell) };
  },

  /** @type {(source: Source, map: string) => Promise<string>} */
  async looks(source, map) {
    const [art] = await Promise.all([decode(source), rust()]);
    return wasm_bindgen.looks(workingPixels(art), art.width, art.height, map);
  },

  /** @type {(id: string, file: Blob) => Promise<unknown>} */
  async keep(id, file) {
    const bytes = await file.arrayBuffer();
    return withFiles("readwrite", (files) => files.put(bytes, id));
  },

  stored: () => withFiles("readonly", (files) => files.getAllKeys()),

  /** @param {string} id */
  remove: (id) => withFiles("readwrite", (files) => files.delete(id)),

  /** @type {(backup: string, sources: Source[]) => Promise<[Blob, number]>} The file, and how many pictures it has. */
  async pack(backup, sources) {
    const found = await Promise.allSettled(sources.map((source) => fileOf(source).then(bytesOf)));
    const files = found.flatMap((it) => (it.status === "fulfilled" ? [it.value] : []));
    await rust();
    const packed = wasm_bindgen.with_pictures(backup, files);
    if (!packed) throw new Failure("large");
    return [new Blob([packed]), files.length];
  },

  /** @type {(backup: Blob, id: string) => Promise<Blob>} */
  async unpack(backup, id) {
    await rust();
    const file = wasm_bindgen.picture_in(await bytesOf(backup), id);
    if (!file) throw new Failure("missing");
    return new Blob([file]);
  },
};

onmessage = async ({ data: [task, ...given] }) => {
  try {
    const answer = await tasks[task](...given);
    postMessage(["done", answer], { transfer: /** @type {Partial<Art> | undefined} */ (answer)?.levels ?? [] });
  } catch (error) {
    postMessage(["failed", error instanceof Failure ? error.message : "other"]);
  }
};
