// Somebody else's article with games in it. A whole test file shares one browser.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launch, scope } from "./browser.mjs";
import { serve } from "./server.mjs";

/**
 * Serves the release as `site`, and articles from a second origin, `blog`. Each test fails on any
 * error in its pages that it has not taken with `takeErrors`. Options go to `launch`.
 */
export async function startBlog(options = {}) {
  const shared = scope();
  after(shared.close);
  const site = await serve(shared);
  const blog = await serve(shared, { root: null, base: "/posts/", host: "localhost" });
  const origins = [site.origin, blog.origin];
  const browser = await launch(shared, { origins, serviceWorkers: "block", ...options });
  const script = `<script type="module" src="${site.url}snakewire.js"></script>`;
  let written = 0;

  afterEach(async () => {
    const errors = browser.takeErrors();
    await Promise.all(
      browser.context
        .pages()
        .slice(1)
        .map((page) => page.close()),
    );
    browser.takeErrors();
    assert.deepEqual(errors, []);
  });

  /** Opens an address in a tab that lasts for this test. */
  async function visit(url, viewport) {
    const page = await browser.context.newPage();
    if (viewport) await page.setViewportSize(viewport);
    await page.goto(url);
    return page;
  }

  /** Opens an article with this `body`. Its `head` has the script, unless another is given. */
  function publish(body, { head = script, headers, viewport } = {}) {
    const html = `<!doctype html><html lang="en"><title>Article</title>${head}<main><h1>Article</h1>${body}</main>`;
    return visit(blog.page(`${written++}.html`, html, headers), viewport);
  }

  /** Opens an article with one game that has loaded, and is the page's global `game`. */
  async function embed(attributes = "", { before = "", after = "", waitFor = "canvas, [role=alert]", ...options } = {}) {
    const page = await publish(`${before}<snake-game id="game" ${attributes}></snake-game>${after}`, options);
    await page.evaluate(() => window.game.ready);
    await page.locator("#game").locator(waitFor).first().waitFor();
    await frames(page);
    return page;
  }

  return { ...browser, site, blog, script, visit, publish, embed };
}

/** Waits until the page has been drawn twice, by when its observers have heard of every change. */
export const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** What a game says of itself. `id` is its element's. */
export const stateOf = (page, id = "game") => page.evaluate((id) => document.getElementById(id).state, id);

/** Makes one move, and returns where the head then is. */
export const stepped = (page, id = "game") =>
  page.evaluate((id) => {
    const game = document.getElementById(id);
    game.step();
    return game.state.snake[0];
  }, id);

/** Sets attributes of `game`, and removes those that are `null`. */
export const setAttributes = (page, attributes) =>
  page.evaluate((attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) window.game.removeAttribute(name);
      else window.game.setAttribute(name, value);
    }
  }, attributes);

/** Steers `game` up into the wall, and returns its last state. */
export const crash = (page) =>
  page.evaluate(() => {
    window.game.start({ seed: 5, manual: true });
    window.game.input("up");
    while (!window.game.state.over) window.game.step();
    return window.game.state;
  });

export const named = (within, role, name) => within.getByRole(role, { name, exact: true });

/** Scrolls to a game as a reader would, and waits until it shows. */
export async function reach(game) {
  await game.scrollIntoViewIfNeeded();
  await game.locator("canvas").waitFor();
  return game;
}
