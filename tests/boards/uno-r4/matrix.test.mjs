// The shipped image's LEDs, as decoded from its port writes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";

import { toArt } from "../board.mjs";
import { connect, pictureOf } from "./desk.mjs";
import { shippedImage } from "./uno-r4.mjs";

const LEDS = 96;
const TURN_MS = 0.08;

/** Records every flash of every LED for `ms`. */
function film(board, ms) {
  const flashes = [];
  board.leds.onFlash = (flash) => flashes.push(flash);
  board.run(ms);
  board.leds.onFlash = undefined;
  return flashes;
}

/** The bytes that the page sends during `action`. */
function record(t, { board }, action) {
  const { mock } = t.mock.method(board, "write");
  action();
  const bytes = mock.calls.flatMap((call) => [...call.arguments[0]]);
  mock.restore();
  return bytes;
}

/** No LED ever waits 8 ms (125 Hz), and no flash is a tenth longer or shorter than the usual. */
function assertSteady(flashes, litCount, ms) {
  const usual = flashes.map((flash) => flash.ms).sort((a, b) => a - b)[flashes.length >> 1];
  assert.ok(usual > 0.75 * TURN_MS && usual < 1.05 * TURN_MS, `a flash lasts ${usual} ms`);
  const lastStart = new Map();
  for (const { led, startMs, ms } of flashes) {
    assert.ok(Math.abs(ms / usual - 1) < 0.1, `LED ${led} shone for ${ms} ms, not ${usual}`);
    assert.ok(startMs - (lastStart.get(led) ?? startMs) < 8, `LED ${led} missed a turn at ${startMs} ms`);
    lastStart.set(led, startMs);
  }
  assert.equal(lastStart.size, litCount);
  assert.ok(flashes.length >= litCount * Math.floor(ms / 8));
  return usual;
}

test("each of the 96 LEDs lights alone, in its place", (t) => {
  const desk = connect(t);
  const { board } = desk;
  for (let chosen = 0; chosen < LEDS; chosen++) {
    const picture = pictureOf((led) => led === chosen);
    desk.show(picture);
    assert.equal(toArt(board.picture()), toArt(picture));
  }
});

test("a dark picture lights nothing, however briefly", (t) => {
  const desk = connect(t);
  const { board } = desk;
  desk.show(pictureOf(() => true));
  desk.show(pictureOf(() => false));
  assert.deepEqual(film(board, 50), []);
  assert.ok(!board.picture().pixels.includes(1));
});

test("one LED is as bright as each of 96", (t) => {
  const desk = connect(t);
  const { board } = desk;
  const [alone, together] = [1, LEDS].map((count) => {
    desk.show(pictureOf((led) => led < count));
    return assertSteady(film(board, 200), count, 200);
  });
  assert.ok(Math.abs(alone / together - 1) < 0.05, `${alone} ms against ${together} ms`);
});

test("the LEDs stay steady while the whole image is checksummed", (t) => {
  const desk = connect(t);
  const { board, mirror } = desk;
  desk.show(pictureOf(() => true));
  mirror.requestChecksum(shippedImage().length);
  desk.run(1);
  assertSteady(film(board, 200), LEDS, 200);
});

// The chip's oscillator has no crystal, and flash is slower than the core.
for (const [conditions, baudRate, instructionCycles] of [
  ["at full rate", 115_200, 2],
  ["3% fast, on a slow core", 118_700, 3],
]) {
  test(`receiving ${conditions} loses no byte and causes no flicker`, (t) => {
    const desk = connect(t, { instructionCycles });
    const { board, mirror } = desk;
    desk.show(pictureOf(() => false));
    // The page never sends this fast, so its packets are recorded and played back to back.
    const frame = record(t, desk, () => desk.show(pictureOf(() => true)));
    mirror.requestChecksum(4);
    const question = record(t, desk, () => desk.until(() => mirror.checksum));
    const answer = Buffer.from(Uint32Array.of(crc32(shippedImage().subarray(0, 4))).buffer);

    const rounds = 500;
    const flood = Array(rounds).fill([...frame, ...frame, ...question]).flat();
    const ms = (flood.length * 10_000) / baudRate;
    board.baudRate = baudRate;
    board.write(flood);
    assertSteady(film(board, ms + 50), LEDS, ms);

    assert.equal(board.wire.lostBytes, 0);
    const answers = Buffer.from(board.read()).toString("latin1").split(answer.toString("latin1"));
    assert.equal(answers.length - 1, rounds);
  });
}
