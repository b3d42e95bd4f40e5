// @ts-check
// Keeps a copy of the site, so that it works with no network. web/build fills in the version.
"use strict";

const SITE = `petworld ${registration.scope} `;
const CACHE = SITE + "VERSION";
const FILES = ["./", "index.html", "page.js", "petworld.js", "petworld_bg.wasm", "icon.svg"];

addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  /** @param {string} name @returns {boolean} */
  const isOutdated = (name) => name.startsWith(SITE) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOutdated).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
