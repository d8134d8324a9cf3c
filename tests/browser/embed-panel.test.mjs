// The page's Embed panel and the sample tutorial, and axe-core on all that an article can show.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { crash, named, reach, startBlog } from "./support/article.mjs";
import { assertAccessible } from "./support/axe.mjs";
import { chooseEdition, openMoreRules } from "./support/site.mjs";

const { embed, publish, script, site, visit } = await startBlog({ permissions: ["clipboard-read", "clipboard-write"] });

const LABEL = `"><b>&amp;'`;

async function openPanel(query, form = "Element") {
  const page = await visit(`${site.url}?${query}`);
  await named(page, "button", "Embed").click();
  await named(page, "radio", form).check();
  return page;
}

async function copied(page, button = "Copy code") {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await named(page, "button", button).click();
  return (await page.waitForFunction(() => navigator.clipboard.readText())).jsonValue();
}

test("the element's snippet has the current rules and parts, and keeps its place with no script", async () => {
  const panel = await openPanel(`speed=200&score-label=${encodeURIComponent(LABEL)}`);
  await named(panel, "checkbox", "Rules").check();
  await named(panel, "checkbox", "Controls").uncheck();
  assert.equal(await panel.frameLocator("iframe").getByLabel("Score label").inputValue(), LABEL);
  const snippet = await copied(panel);
  assert.equal(snippet, await named(panel, "group", "Code to paste").innerText());
  await panel.getByText("Copied.").waitFor();
  await panel.getByText("works only on your computer").waitFor();

  const page = await publish(snippet, { head: "" });
  assert.equal(await page.getByLabel("Score label").inputValue(), LABEL);
  assert.equal(await page.getByLabel("Starting speed").inputValue(), "200");
  assert.equal(await page.locator(".pad").count(), 0);
  const bare = await publish(snippet.split("\n")[1], { head: "" });
  assert.deepEqual(await bare.locator("snake-game").boundingBox(), await page.locator("snake-game").boundingBox());
  assert.equal(
    (await page.locator(".snakewire").boundingBox()).height,
    (await bare.locator("snake-game").boundingBox()).height,
  );
  await named(bare, "link", "Play Snake").click();
  await bare.locator(".stage canvas").waitFor();
});

test("the iframe's snippet follows a change of edition, and plays in an article", async () => {
  const panel = await openPanel("edition=classic", "Iframe");
  await chooseEdition(panel, "Wide mini");
  await named(panel, "button", "Embed").click();
  await named(panel, "radio", "Iframe").check();
  await panel.frameLocator("iframe").locator(".module.r4").waitFor();
  const page = await publish(await copied(panel), { head: "" });
  await page.frameLocator("iframe").locator(".module.r4").waitFor();
  assert.equal(await page.locator("iframe").getAttribute("allow"), "serial");
});

test("the picture is a PNG of the game, to download or copy, with its link", async () => {
  const panel = await openPanel("edition=uno-walls&snake=1,0+0,0&food=7,7", "Picture");
  const [download] = await Promise.all([
    panel.waitForEvent("download"),
    named(panel, "link", "Download picture").click(),
  ]);
  const png = fs.readFileSync(await download.path());
  assert.deepEqual(
    [download.suggestedFilename(), png.toString("ascii", 1, 4), png.readUint32BE(16), png.readUint32BE(20)],
    ["snake.png", "PNG", 1200, 630],
  );

  await named(panel, "button", "Copy picture").click();
  await panel.getByText("Copied.").waitFor();
  const lit = await panel.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const pen = new OffscreenCanvas(1200, 630).getContext("2d");
    pen.drawImage(await createImageBitmap(await item.getType("image/png")), 0, 0);
    // The display is 384 pixels square, with its middle at 600, 250.
    const isLit = (cell) => pen.getImageData(432 + 48 * (cell % 8), 82 + 48 * (cell >> 3), 1, 1).data[0] > 160;
    return Array.from({ length: 64 }, (_, cell) => cell).filter(isLit);
  });
  assert.deepEqual(lit, [0, 1, 63]);

  const link = await copied(panel, "Copy link");
  assert.equal(link, `${site.url}?edition=uno-walls&snake=1%2C0%200%2C0&food=7%2C7`);
  const page = await publish(await copied(panel, "Copy both as HTML"), { head: "" });
  await page.getByAltText("Play Snake").evaluate((picture) => picture.decode());
  assert.equal(await named(page, "link", "Play Snake").getAttribute("href"), link);
  await assertAccessible(panel);
});

test("where copying is refused, the panel says how to copy by hand", async () => {
  const panel = await openPanel("");
  await panel.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await named(panel, "button", "Copy code").click();
  await panel.getByText("did not allow that").waitFor();
  await named(panel, "group", "Code to paste").click();
  assert.match(await panel.evaluate(() => String(getSelection())), /^<script[^]*<\/snake-game>/);
  await assertAccessible(panel);
});

test("the page links to the tutorial, whose games do what its words say", async () => {
  const page = await visit(site.url);
  await named(page, "link", "Tutorial").click();
  await named(page, "heading", "How Snake works").waitFor();
  const game = (section) => page.locator(`#${section} snake-game`);
  const state = (element) => element.evaluate((game) => game.state);
  for (const element of await page.locator("snake-game").all()) {
    await reach(element);
    const [kept, taken] = await element.evaluate((game) => [
      getComputedStyle(game).minHeight,
      getComputedStyle(game.shadowRoot.firstChild).height,
    ]);
    assert.equal(kept, taken);
  }

  for (const length of [3, 3, 4]) {
    await named(game("list"), "button", "Step").click();
    assert.equal((await state(game("list"))).snake.length, length);
  }
  const fiveMoves = (game) => ([1, 2, 3, 4, 5].forEach(() => game.step()), [game.state.over, game.state.snake[0][0]]);
  assert.deepEqual(await game("edges").first().evaluate(fiveMoves), [true, 7]);
  assert.deepEqual(await game("edges").last().evaluate(fiveMoves), [false, 0]);
  const tail = (await state(game("tail"))).snake.at(-1);
  await named(game("tail"), "button", "Step").click();
  assert.deepEqual((await state(game("tail"))).snake[0], tail);
  await openMoreRules(game("rules"));
  await game("rules").getByLabel("Starting speed").fill("60");
  await page.keyboard.press("Enter");
  await game("rules").getByText("Autopilot.").waitFor();
  assert.equal((await state(game("rules"))).intervalMs, 60);
  await game("board")
    .locator(".wiring img")
    .evaluate((picture) => picture.decode());
  await assertAccessible(page);
});

test("axe-core finds nothing in the element with every part, or with a wrong value", async () => {
  const head = `${script}<meta name="color-scheme" content="light dark">`;
  const page = await embed("wiring rules inspector", {
    head,
    after: '<snake-game id="wrong" speed="fast"></snake-game>',
  });
  await page.evaluate(() => window.wrong.ready);
  await crash(page);
  await named(page, "button", "Connect").click();
  await page.getByText("No port was chosen").waitFor();
  await assertAccessible(page);
});

test("axe-core finds nothing in embed.html", async () => {
  const page = await visit(`${site.url}embed.html?edition=esp32-buttons&inspector`);
  await named(page, "group", "Inspector").waitFor();
  await assertAccessible(page);
});
