/** `tools/finish-site.js` puts in the folder of the app's wasm, and the files there that open a saved campaign. */
declare const WAYMARK_BUILD: { folder: string; reading: string[] };
