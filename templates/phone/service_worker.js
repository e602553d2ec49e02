// Keeps the offline page and its files, and never anything else: a page may hold secrets.
"use strict";
const CACHE = "{{ version }}";
const OFFLINE = "{% url 'offline' %}";
const FILES = [{% for file in files %}"{{ file }}", {% endfor %}];

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([OFFLINE, ...FILES])).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const dropOld = (names) => Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOld).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const kept = request.mode === "navigate" ? OFFLINE : FILES.includes(path) && path;
  if (kept && request.method === "GET") event.respondWith(fetch(request).catch(() => caches.match(kept, { ignoreVary: true })));
});
