// Shows that the emulator can fail: whichever register the firmware sets, it must miss it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { hex } from "../numbers.mjs";
import { booted, deskWith, sound } from "./desk.mjs";

/** Registers whose settings the emulator cannot vouch for, and why. */
const UNCHECKED = {
  "0x3ff42000": "commands to the flash chip, which the tests of the best score miss",
  "0x3ff42004": "their addresses, likewise",
  "0x3ff48090": "the watchdog's patience, which is nearly right from reset",
  "0x3ff480a0": "feeding the watchdog, which only a longer test misses",
  "0x3ff48808": "how long the ADC waits for its amplifier, which is off",
  "0x3ff4882c": "the ADC's width, which is right from reset",
  "0x3ff48834": "the ADC's range, which is right from reset",
  "0x3ff48838": "the second ADC's range, likewise",
};

/** The pins' registers are many, and the random wirings use them all. */
const IS_A_PINS = /^0x3ff4(4|9|84)/;

/** Uses every peripheral. Writes by the firmware get through only if `allow` says so. */
function exercise(allow) {
  const desk = deskWith({ revision: 0, oscillatorError: 0.1, pins: { x: 35, y: 4, buzzer: 26 }, settings: { pins: "x:35 y:4 buzzer:26" } });
  const { registers } = desk.board.chip;
  const write = registers.write.bind(registers);
  registers.write = (address, value) => (!registers.strict || allow(hex(address))) && write(address, value);

  desk.board.setStick(0.25, 0.75);
  desk.connect();
  desk.run(20);
  assert.equal(sound(desk, 1000, 20).length, 1);
  assert.deepEqual(desk.mirror.reading, { x: 1024, y: 3071, held: [] });
}

test("losing the writes to any one register is noticed", () => {
  const written = new Set();
  exercise((address) => written.add(address));
  const unnoticed = [...written].filter((lost) => {
    if (IS_A_PINS.test(lost)) return false;
    try {
      exercise((address) => address !== lost);
      return true;
    } catch {
      return false;
    }
  });
  assert.deepEqual(unnoticed.sort(), Object.keys(UNCHECKED));
});

test("what the chip would not take is refused", () => {
  const { memory } = booted().board.chip;
  assert.throws(() => memory.read(0x3ff53000, 4), /no register is modelled/);
  assert.throws(() => memory.read(0x3ffb0002, 4), /misaligned/);
  assert.throws(() => memory.read(0x40080400, 1), /whole words/);
  assert.throws(() => memory.write(0x3ff40000, 4, 0), /can be lost/);
  assert.throws(() => memory.write(0x3ff44024, 4, 1 << 6), /pin 6 cannot be an output/);
  memory.write(0x3ff44530 + 4 * 14, 4, 256);
  assert.throws(() => memory.write(0x3ff44024, 4, 1 << 14), /pin 14, which is left, was driven low/);
});

test("I2C that is too fast is refused", () => {
  const { parts: { wires }, nowMs } = booted().board;
  wires.set(false, true, nowMs + 1);
  assert.throws(() => wires.set(true, true, nowMs + 1.001), /1.00 µs from fall to rise/);
});
