// The shipped image's start, its UART under faults, and the checksum that verifies an install.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";

import { Settings } from "../../../target/peer/peer.js";
import { connect, pictureOf } from "./desk.mjs";
import { BOOT_MS, shippedImage } from "./uno-r4.mjs";

const STRIPES = pictureOf((led) => led % 3 === 0);

function checksum(desk, length) {
  const { mirror } = desk;
  mirror.requestChecksum(length);
  desk.until(() => mirror.checksum);
  return mirror.checksum;
}

function assertShows(desk, picture) {
  desk.mirror.setFrame(picture);
  desk.untilShowing(picture, 250);
}

test("it unmasks the interrupts that the boot loader masked, and answers at once", (t) => {
  const { board, mirror } = connect(t);
  assert.equal(mirror.hello.board, "uno-r4");
  assert.ok(board.nowMs < BOOT_MS + 250, `connected after ${board.nowMs} ms`);
});

test("it starts again after a fault, with no LED left on meanwhile", (t) => {
  const desk = connect(t);
  desk.show(STRIPES);
  desk.board.fault();
  desk.run(1);
  assert.ok(!desk.board.picture().pixels.includes(1));
  desk.untilShowing(STRIPES, BOOT_MS + 250);
});

for (const error of ["overrun", "framing", "parity"]) {
  test(`it receives again straight after ${error} errors`, (t) => {
    const desk = connect(t);
    desk.board.write([1, 2, 3], error);
    assertShows(desk, STRIPES);
    assert.equal(desk.board.wire.lostBytes, 3);
  });
}

test("it survives a serial monitor at the tutorial's 9600 baud", (t) => {
  const desk = connect(t);
  desk.board.baudRate = 9600;
  desk.board.write(Buffer.from("hello?\n"));
  desk.board.baudRate = 115_200;
  assertShows(desk, STRIPES);
  assert.equal(desk.board.wire.lostBytes, 7);
});

test("its checksum covers every byte of the image, and no more", (t) => {
  const image = shippedImage();
  const expected = { length: image.length, crc: crc32(image) };
  assert.deepEqual(checksum(connect(t), image.length), expected);
  assert.deepEqual(checksum(connect(t), 0xffff_ffff), expected);
});

test("its checksum is that of the flash: patched settings, padding and all", (t) => {
  const { length } = shippedImage();
  // The boot loader writes whole blocks of 4096 bytes.
  const image = new Uint8Array(Math.ceil(length / 4096) * 4096);
  image.set(shippedImage());
  new Settings("uno-r4").with({ seed: 7 }).patch(image);
  const { crc } = checksum(connect(t, { image }), length);
  assert.equal(crc, crc32(image.subarray(0, length)));
  assert.notEqual(crc, crc32(shippedImage()));
});

test("the page does not take the time spent on a checksum for a lost board", (t) => {
  const desk = connect(t, { instructionCycles: 3 });
  const { mirror } = desk;
  mirror.requestChecksum(shippedImage().length);
  desk.until(() => mirror.checksum || mirror.state !== "connected");
  assert.equal(mirror.state, "connected");
});
