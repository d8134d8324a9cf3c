// An alarm against accidents. If honest code passes a limit, raise the limit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embedDownload, pageDownload, total } from "./support/download.mjs";

test("an embed shows its game after at most 340 KB, of which the loader is at most 5 KB", async (t) => {
  const sizes = await embedDownload(t);
  assert.ok(total(sizes) <= 340_000 && sizes["snakewire.js"] <= 5000, JSON.stringify(sizes));
});

test("the page shows its game after at most 520 KB", async (t) => {
  const sizes = await pageDownload(t);
  assert.ok(total(sizes) <= 520_000, JSON.stringify(sizes));
});
