// @ts-check
// Keeps a copy of the site, so that it works with no network. web/build fills in the version.
"use strict";

const SITE = `petworld ${registration.scope} `;
const CACHE = SITE + "VERSION";
const FILES = ["index.html", "page.js", "mirror.js", "unpack.js", "petworld.js", "petworld.bin", "icon.svg"];

/** A browser refuses a page that was kept as the end of a redirect, so the copy is made afresh. @param {Cache} cache @param {string} file @returns {Promise<Response>} */
async function keep(cache, file) {
  const fetched = await fetch(file, { cache: "no-cache" });
  if (!fetched.ok) throw new Error(`${file}: ${fetched.status}`);
  const bytes = await fetched.blob();
  // A school's filter may answer with a page of its own, which must not be kept for good.
  if (file.endsWith(".bin") && (await bytes.slice(1, 5).text()) !== "7zXZ") throw new Error(`${file} is not xz`);
  const response = new Response(bytes, { headers: { "content-type": fetched.headers.get("content-type") ?? "" } });
  await cache.put(file, response.clone());
  return response;
}

/** Fonts are kept once they have been needed. @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const [cache, url] = [await caches.open(CACHE), request.url.split(/[?#]/)[0]];
  const kept = await cache.match(url === registration.scope ? "index.html" : url);
  return kept ?? (url.startsWith(`${registration.scope}fonts/`) ? keep(cache, url) : fetch(request));
}

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(FILES.map((file) => keep(cache, file)))).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  /** @param {string} name @returns {boolean} */
  const isOutdated = (name) => name.startsWith(SITE) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOutdated).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
