// What release 0.1.0 left behind, in the browser and on a board, still works with this page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { toArt } from "../boards/board.mjs";
import { pack, unpack } from "../boards/serial/packets.mjs";
import { parseHex } from "../boards/uno/images.mjs";
import { Uno } from "../boards/uno/uno.mjs";
import { plugIn } from "./support/board-on-port.mjs";
import { readCanvas } from "./support/canvas.mjs";
import { button, visit } from "./support/site.mjs";
import { UNO_R3 } from "./support/virtual-port.mjs";
import { eventually } from "./support/wait.mjs";

const released = (name) => fs.readFileSync(new URL(`../released/0.1.0/${name}`, import.meta.url), "utf8");
const [STORAGE, BEST_SCORES, REPLAYS, BLOCKS] = ["storage", "best-scores", "replays", "settings"].map((name) =>
  JSON.parse(released(`${name}.json`)),
);
const [HELLO, SETTINGS, SKETCH] = [0x11, 0x12, 4];

/** A browser whose storage is as that release left it. */
async function returningVisit(t, board) {
  const browser = await visit(t, { devices: board ? [UNO_R3] : [] });
  if (board) await plugIn(t, browser, board);
  await browser.open();
  await browser.page.evaluate((entries) => void Object.assign(localStorage, entries), STORAGE);
  return browser;
}

async function connectAndMirror({ page, chooser }, board) {
  await page.getByRole("button", { name: /connect/i }).first().click();
  await eventually(async () => {
    const art = await readCanvas(page);
    assert.ok(art.includes("#"));
    assert.equal(toArt(board.picture()), art);
  });
  assert.equal(chooser.requests.length, 0, "the last board is remembered");
}

/** The released image, made to say what that release's sketch said: its number, and no settings. */
class Sketch extends Uno {
  #unfinished = "";

  read() {
    const parts = (this.#unfinished + String.fromCharCode(...super.read())).split("~");
    this.#unfinished = parts.pop();
    const rewritten = parts.map((text) => {
      const packet = unpack(text);
      if (packet[0] === HELLO) return pack(packet.fill(SKETCH, 2, 3));
      return packet[0] === SETTINGS ? pack([SETTINGS]) : text;
    });
    return Buffer.from(rewritten.map((text) => `${text}~`).join(""), "latin1");
  }
}

test("the last game, the mute, the best scores and a replay link all open, and no entry is changed", async (t) => {
  const { page, open } = await returningVisit(t);
  await open();
  assert.equal(new URL(page.url()).search, "?edition=uno-walls&speed=450&sound=yes");
  await button(page, "Unmute").waitFor();

  for (const { rules, best } of BEST_SCORES.slice(3, 8)) {
    await open(`?${rules}`);
    assert.equal(await page.locator(".best b").innerText(), String(best), rules);
  }
  const { link, moves, score } = REPLAYS[6];
  await open(link);
  await page.getByRole("slider").fill(String(moves));
  await eventually(async () => assert.equal(await page.locator(".score b").textContent(), String(score)));

  const kept = await page.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), Object.keys(STORAGE));
  assert.deepEqual(kept, Object.values(STORAGE));
});

test("the page mirrors onto that release's Uno, as its stored calibration says", async (t) => {
  const board = new Uno({
    image: parseHex(released("uno.hex")),
    patch: (image) => image.set(Buffer.from(BLOCKS.uno, "hex"), Buffer.from(image).indexOf("SNKWSET")),
    matrix: { modules: 2, firstOnRight: true, swapAxes: true, flipY: true },
  });
  const browser = await returningVisit(t, board);
  await browser.open("?edition=uno-walls&display=16x8&snake=3,1 2,1 2,2&food=12,6&manual");
  await connectAndMirror(browser, board);
  assert.equal(board.matrix.intensity, 9);
});

test("a board with that release's sketch gets the calibration that the browser kept for it", async (t) => {
  const board = new Sketch({ image: parseHex(released("uno.hex")), matrix: { swapAxes: true, flipX: true } });
  const browser = await returningVisit(t, board);
  await browser.open("?edition=uno-walls&snake=3,1 2,1 2,2&food=6,5&manual");
  await connectAndMirror(browser, board);
  assert.equal(board.matrix.intensity, 11);
});
