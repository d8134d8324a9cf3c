// How Espressif's ROM takes the shipped image, and what the image makes of what the ROM leaves.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Console, Mirror } from "../../../target/peer/peer.js";
import { toArt } from "../board.mjs";
import { BOOT_MS, booted, connected, deskWith, sound, speckle } from "./desk.mjs";
import { IMAGE_OFFSET, shippedImage } from "./esp32.mjs";

const NVS = 0x9000;

test("the image ends before the owner's NVS", () => {
  assert.ok(IMAGE_OFFSET + shippedImage().length <= NVS);
});

for (const revision of [0, 300]) {
  test(`the ROM of revision ${revision} starts it, and is left to finish its message`, () => {
    const { heard, board, settings } = booted({ revision, settings: { seed: 1 } });
    assert.match(heard, /SPI_FAST_FLASH_BOOT[^]*\nentry 0x4008\w{4}\r\n/);
    assert.equal(toArt(board.picture()), toArt(new Console(settings, 1, 0).frame));
  });
}

for (const revision of [0, 300]) {
  test(`the page knows a blank chip of revision ${revision} by what its ROM says`, () => {
    const desk = deskWith({ revision, image: new Uint8Array(4096).fill(0xff) });
    desk.mirror = new Mirror(0);
    desk.run(BOOT_MS);
    assert.equal(desk.mirror.otherProgram, "esp32-blank");
  });
}

test("a flipped bit in the data or the code gives the ROM's checksum error", () => {
  for (const offset of [100, shippedImage().length - 100]) {
    const image = shippedImage();
    image[offset] ^= 4;
    const { heard, board } = booted({ image });
    assert.match(heard, /csum err/);
    assert.equal(board.chip.enteredAtMs, Infinity);
  }
});

test("an image with patched settings boots, and hands them to the page", () => {
  const { mirror, settings } = connected({ settings: { edition: "esp32-joystick", buttons: "four" } });
  assert.deepEqual(mirror.storedSettings.values, settings.values);
});

for (const revision of [0, 300]) {
  for (const crystalHz of [26e6, 40e6]) {
    test(`revision ${revision} keeps time on ${crystalHz / 1e6} MHz, although its ROM misjudges the crystal`, () => {
      for (const oscillatorError of [-0.1, 0.1]) {
        const desk = connected({ revision, crystalHz, oscillatorError });
        assert.ok(Math.abs(crystalHz / desk.board.chip.uart.bitCycles / 115_200 - 1) < 0.001);
        const [note] = sound(desk, 440, 200);
        assert.ok(Math.abs(note.hz - 440) < 1 && Math.abs(note.ms - 200) < 4, JSON.stringify(note));
      }
    });
  }
}

test("time runs on evenly when the cycle counter wraps round", () => {
  const desk = connected({ firstCount: 2 ** 32 - 40_000 * 600 });
  assert.ok(desk.board.nowMs < 550);
  const [note] = sound(desk, 1000, 500);
  assert.ok(Math.abs(note.ms - 500) < 3, `it lasted ${note.ms} ms`);
});

test("bytes that overflow the FIFO while the ROM is busy do no harm", () => {
  const desk = deskWith();
  desk.board.write(new Uint8Array(1000).fill(0x55));
  desk.connect();
  desk.show(speckle(1));
  assert.equal(desk.board.chip.uart.mostWaiting, 128);
});

test("the ADC's noise gives each power-on its own food", () => {
  const seeds = [1, 2, 3].map((seed) => {
    const desk = deskWith({ seed });
    desk.board.setStick(null, null);
    desk.run(BOOT_MS);
    desk.tap("a");
    return desk.heard.match(/seed: (\d+)/)[1];
  });
  assert.equal(new Set(seeds).size, 3);
});
