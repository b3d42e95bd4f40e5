// Serves the built site as a school's server would, and runs the desktop program to compare with.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";

export const dist = new URL("../../dist/", import.meta.url);
const inFolder = (folder) => readdirSync(new URL(`site/${folder}`, dist)).map((name) => folder + name);

/** Without the fonts that are fetched only when they are needed. */
export const siteFiles = inFolder("").filter((name) => name !== "fonts");
export const desktop = (...args) => execFileSync(process.argv[2], args, { encoding: "utf8" }).trim();
const TYPES = { html: "text/html", js: "text/javascript", svg: "image/svg+xml" };

/** A browser trusts localhost as it does HTTPS, so the same server has a second name. */
export const PLAIN_HOST = "school.test";

/** `meddle` may answer a request itself, and then returns something. */
export async function serve(meddle = () => undefined) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    if (meddle(request, response)) return;
    const name = request.url.replace("/pets/", "") || "index.html";
    if (![...siteFiles, ...inFolder("fonts/")].includes(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[name.split(".").pop()] ?? "application/octet-stream", "cache-control": "no-store" });
    response.end(readFileSync(new URL(`site/${name}`, dist)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => (server.close(), server.closeAllConnections());
  const at = (host) => `http://${host}:${server.address().port}/pets/`;
  return { address: at("localhost"), plainAddress: at(PLAIN_HOST), asked, close };
}
