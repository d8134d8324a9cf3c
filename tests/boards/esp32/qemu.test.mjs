// The ROM and the shipped image on QEMU's Xtensa processor, step for step with ours.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Console } from "../../../target/peer/peer.js";
import { draw, toPages } from "../suite/pictures.mjs";
import { deskWith } from "./desk.mjs";
import { shippedImage } from "./esp32.mjs";
import { record, replayInQemu } from "./lockstep.mjs";

/**
 * Each pass of the firmware's loop costs QEMU some twenty stops, so passes are made few. So does
 * each bit to an OLED, so none is plugged in.
 */
const NAP_MS = 10;

test("in QEMU the ROM boots it, and it plays alone, answers a hello and takes a frame", async () => {
  const desk = deskWith({ napMs: NAP_MS, oled: null, settings: { seed: 7 } });
  const recording = record(desk.board);
  desk.stepMs = NAP_MS;
  desk.run(250);
  desk.board.setButton("a", true);
  desk.run(400);
  desk.stepMs = 5;
  desk.connect();
  desk.mirror.setFrame(draw(128, 64, (x, y) => x === y));
  desk.run(30);

  const { sent, ram } = await replayInQemu(recording);
  assert.match(desk.heard, /SPI_FAST_FLASH_BOOT[^]*New game, seed: 7/);
  assert.equal(sent.toString("latin1").slice(0, desk.heard.length), desk.heard);
  const engine = new Console(desk.settings, 0, 0);
  engine.start(7, 0);
  const moves = [1, 2].map(() => {
    engine.step(0);
    return toPages(engine.frame);
  });
  assert.ok(moves.some((frame) => ram.includes(frame)), "QEMU drew none of the engine's frames");
});

test("in QEMU a flipped bit gives the ROM's checksum error", async () => {
  const image = shippedImage();
  image[5000] ^= 1;
  const desk = deskWith({ image });
  const recording = record(desk.board);
  desk.until(() => desk.heard.includes("csum err"));
  assert.match((await replayInQemu(recording)).sent.toString(), /csum err/);
});
