// The page's installer against the serial loader in Espressif's own ROM.
import assert from "node:assert/strict";
import { test } from "node:test";

import { install } from "../../flash/flasher.mjs";
import { shipped } from "../../flash/images.mjs";
import { BOOT_MS, deskWith } from "./desk.mjs";
import { IMAGE_OFFSET } from "./esp32.mjs";

const [SECTOR, NVS] = [0x1000, 0x9000];
const OWNERS_BYTE = 0x3c;

async function assertInstalls(desk, options) {
  const { outcome, image } = await install(desk.board, shipped("esp32"), options);
  assert.match(outcome, /^Installed/);
  const { flash } = desk.board;
  assert.deepEqual(Buffer.from(flash.subarray(IMAGE_OFFSET, IMAGE_OFFSET + image.length)), image);
  const others = [flash.subarray(0, IMAGE_OFFSET), flash.subarray(NVS)];
  assert.ok(others.every((part) => part.every((byte) => byte === OWNERS_BYTE)), "the owner's data changed");
  assert.equal(desk.connect().storedSettings.values.seed, options.seed);
  return Number(outcome.match(/\d+/));
}

function usedBoard(options) {
  const desk = deskWith({ image: null, ...options });
  desk.board.flash.fill(OWNERS_BYTE);
  desk.board.reset();
  desk.run(BOOT_MS);
  return desk;
}

for (const [revision, crystalHz] of [[300, 40e6], [0, 26e6]]) {
  test(`revision ${revision} takes the image and starts it, and then takes new settings alone`, async () => {
    const desk = usedBoard({ revision, crystalHz });
    assert.match(desk.heard, /invalid header|flash read err/);
    await assertInstalls(desk, { seed: 1 });
    assert.ok((await assertInstalls(desk, { seed: 2 })) <= 2 * SECTOR);
  });
}

test("holding BOOT through a reset reaches the loader", () => {
  const desk = deskWith();
  desk.board.setButton("boot", true);
  desk.board.reset();
  desk.run(BOOT_MS);
  assert.match(desk.heard, /DOWNLOAD_BOOT.*\r\nwaiting for download/);
});
