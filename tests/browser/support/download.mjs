// What a first visit downloads, counted as a host that gzips would send it.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.mjs";
import { visit } from "./site.mjs";

export const ARTICLE = '<!doctype html><script type="module" src="snakewire.js"></script><snake-game></snake-game>';

/** The gzipped size of each of the site's files that `address` asks for by the time its game shows. */
async function download(t, address) {
  const { page, site } = await visit(t);
  site.page("article.html", ARTICLE);
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  await page.locator("canvas").waitFor();
  const names = new Set(site.requests.map((asked) => asked.slice(new URL(site.url).pathname.length)));
  const files = [...names].filter((name) => name && fs.existsSync(path.join(DIST, name)));
  return Object.fromEntries(files.map((name) => [name, gzipSync(fs.readFileSync(path.join(DIST, name))).length]));
}

export const embedDownload = (t) => download(t, "article.html");
export const pageDownload = (t) => download(t, "index.html");
export const total = (sizes) => Object.values(sizes).reduce((sum, size) => sum + size);
