// `./dev serve` and `./dev watch`: serves `dist/`, or a folder that is being rebuilt, and opens it.
import { spawn } from "node:child_process";
import { serve } from "./static-server.js";

const [port, watched] = process.argv.slice(2);

/**
 * An installed build would be shown until it was updated by hand.
 * @param {import("express").Request} request
 * @param {import("express").Response} response
 * @param {import("express").NextFunction} next
 */
function withoutServiceWorker(request, response, next) {
  if (request.path === "/sw.js") response.sendStatus(404);
  else next();
}

try {
  // Campaigns are stored by port, so it never picks another by itself.
  const before = watched ? [withoutServiceWorker] : [];
  const { url } = await serve(watched ?? "dist", { port: Number(port), path: "/", maxAge: 0, before });
  console.log(`Waymark is at ${url} (Ctrl+C stops it)${watched ? ". Reload it after each build." : ""}`);
  if (!watched) {
    spawn(process.platform === "darwin" ? "open" : "xdg-open", [url], { stdio: "ignore" }).on("error", () => {});
  }
} catch (error) {
  console.error(`Port ${port} cannot be used (${error}). Name another: ./dev ${watched ? "watch" : "serve"} 8082`);
  process.exitCode = 1;
}
