// Starts the app. It runs first, so that the wasm is fetched and compiled while the rest of the page is read.
(() => {
  const { folder, reading } = WAYMARK_BUILD;

  /** @param {Partial<HTMLLinkElement>} link */
  const preload = (link) => document.head.append(Object.assign(document.createElement("link"), link));

  async function start() {
    const compiled = WebAssembly.compileStreaming(fetch(`${folder}/main_bg.wasm`));
    const bindings = import(`./${folder}/main.js`);
    preload({ rel: "modulepreload", href: `${folder}/__wasm_split.js` });
    for (const file of waymarkRecovery.hasCampaigns() ? reading : []) {
      preload({ rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `${folder}/${file}` });
    }
    const isParsed = new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
    const [module, { default: run }] = await Promise.all([compiled, bindings, isParsed]);
    await run({ module_or_path: module });
  }

  start().catch(waymarkRecovery.couldNotStart);
})();
