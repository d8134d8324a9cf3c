// Installs the service worker, once its downloads can no longer hold up the game's.

// On plain HTTP, or with storage blocked, the page works but not offline.
addEventListener("TrunkApplicationStarted", () => navigator.serviceWorker?.register("sw.js").catch(() => {}));
