// Both ADCs, as the RTC's controller runs them for one conversion at a time.

import { field } from "./registers.mjs";

const [SENS, SYSCON] = [0x3ff48800, 0x3ff66000];
const CONVERSION_MS = 0.01;
const [DONE, START] = [1 << 16, 1 << 17];
/** For each ADC: its registers, the bit that hands it to the digital controller, and each channel's pin. */
const UNITS = [
  { read: 0x00, start: 0x54, range: 0x34, digitalBit: 27, pins: [36, 37, 38, 39, 32, 33, 34, 35] },
  { read: 0x90, start: 0x94, range: 0x38, digitalBit: 28, pins: [4, 0, 2, 15, 13, 12, 14, 27, 25, 26] },
];

export class Adc {
  #busyUntilMs = 0;

  /**
   * @param {import("./registers.mjs").Registers} registers
   * @param {{ nowMs: number }} clock
   * @param {import("./pins.mjs").Pins} pins
   */
  constructor(registers, clock, pins) {
    Object.assign(this, { clock, pins });
    registers.define(SENS + 0x08, { reset: 0xa000a });
    this.power = registers.define(SENS + 0x0c, { reset: 0x20000a });
    this.amplifier = registers.define(SENS + 0x10, { reset: 0x707338f });
    this.width = registers.define(SENS + 0x2c, { reset: 0xf });
    registers.define(SENS + 0x3c, { read: () => (this.#busy ? 1 << 22 : 0) });
    this.hall = registers.define(SENS + 0x58, { reset: 0x2041000 });
    this.owner = registers.define(SYSCON + 0x10, { reset: 0x7f8240 });
    UNITS.forEach((facts, index) => {
      const unit = { ...facts, index, doneAtMs: Infinity, result: 0 };
      unit.control = registers.define(SENS + unit.read, { reset: 0x70902 });
      unit.attenuation = registers.define(SENS + unit.range, { reset: -1 });
      registers.define(SENS + unit.start, {
        read: (kept) => (kept & ~0x1ffff) | (clock.nowMs >= unit.doneAtMs ? DONE | unit.result : 0),
        write: (value, before) => value & ~before & START && this.#convert(unit, value),
      });
    });
  }

  get #busy() {
    return this.clock.nowMs < this.#busyUntilMs;
  }

  #convert(unit, start) {
    const { index, digitalBit, control, attenuation } = unit;
    const channel = Math.log2(field(start, 30, 19));
    const pin = unit.pins[channel];
    const needs = {
      "to be idle": !this.#busy,
      "software control": field(start, 31) && field(start, 18) && !field(control.value, digitalBit),
      "to be taken from the radio": index === 0 || (field(this.owner.value, 2) && !field(control.value, 27)),
      "one pin": pin !== undefined,
      power: field(this.power.value, 19, 18) === 3,
      "its amplifier off": field(this.power.value, 17, 16) === 2 && field(this.amplifier.value, 15, 4) === 0,
      "the Hall sensor off": field(this.hall.value, 27, 26) === 3,
      "12 bits": field(this.width.value, 2 * index + 1, 2 * index) === 3 && field(control.value, 17, 16) === 3,
      "its widest range": field(attenuation.value, 2 * channel + 1, 2 * channel) === 3,
    };
    for (const need in needs) if (!needs[need]) throw new Error(`ADC${index + 1} needs ${need}`);
    const reading = Math.round(4095 * this.pins.level(pin));
    unit.result = field(control.value, digitalBit + 1) ? reading : 4095 - reading;
    this.#busyUntilMs = unit.doneAtMs = this.clock.nowMs + CONVERSION_MS;
  }
}
