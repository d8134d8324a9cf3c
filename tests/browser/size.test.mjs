// An alarm against accidents. If honest code passes a limit, raise the limit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embedDownload, pageDownload, total } from "./support/download.mjs";

test("an embed shows its game after at most 160 KB, of which the loader is at most 4 KB", async (t) => {
  const sizes = await embedDownload(t);
  assert.ok(total(sizes) <= 160_000 && sizes["snakewire.js"] <= 4000, JSON.stringify(sizes));
});

test("the page shows its game after at most 240 KB", async (t) => {
  const sizes = await pageDownload(t);
  assert.ok(total(sizes) <= 240_000, JSON.stringify(sizes));
});
