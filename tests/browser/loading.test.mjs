// What people see while the game downloads, and when it cannot.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, stopClock, visit } from "./support/site.mjs";

test("the page shows its header and an unlit display at once, and offers a retry if the game hangs", async (t) => {
  const { page, context, site } = await visit(t);
  await stopClock(context);
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "commit" });
  await page.getByRole("heading", { name: "Snakewire" }).waitFor();
  await page.locator(".module .unlit").waitFor();
  assert.equal(await button(page, "Try again").count(), 0);
  await page.clock.runFor(15_000);
  await page.getByText("taking long").waitFor();
  await button(page, "Try again").waitFor();
});

test("the page says so if its script or its WebAssembly fails, and Try again starts it", async (t) => {
  const { page, site, takeErrors } = await visit(t);
  for (const file of ["**/page*.js", "**/page*.wasm"]) {
    await page.route(file, (route) => route.abort());
    await page.goto("about:blank");
    await page.goto(`${site.url}#board`);
    await page.getByText("could not start").waitFor();
    await page.unroute(file);
    await button(page, "Try again").click();
    await page.locator(".stage canvas").waitFor();
    assert.match(takeErrors().join(), /ERR_FAILED/);
  }
});
