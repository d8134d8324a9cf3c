// What the ROM reads to decide how to boot, and the watchdogs.

import { field } from "./registers.mjs";

const KEY = 0x50d83aa1;
const RESET_ALL = 4;
/** The slow RC oscillator, which is 150 kHz give or take a good deal. This one is fast. */
const SLOW_TICKS_PER_MS = 200;
/** The chip's RC oscillator, as measured in the factory, in units of 100 kHz. */
const FUSED_OSCILLATOR = 85;

export class System {
  #fedAtMs = 0;

  /**
   * @param {import("./registers.mjs").Registers} registers
   * @param {{ nowMs: number }} clock
   * @param {{ crystalHz: number, oscillatorError: number, bootPinLow: boolean }} chip
   */
  constructor(registers, clock, { crystalHz, oscillatorError, bootPinLow }) {
    // A power-on reset, and the strapping pins, of which GPIO0 chooses between flash and the loader.
    registers.define(0x3ff48034, { reset: 0x381 });
    registers.define(0x3ff44038, { reset: bootPinLow ? 0x03 : 0x13 });
    // With this fuse burnt, a ROM that finds no program stops instead of starting its BASIC.
    registers.define(0x3ff5a018, { reset: 1 << 2 });
    // The ROM finds the crystal's speed from how many of its cycles fit in 256 of the oscillator's.
    const oscillatorHz = FUSED_OSCILLATOR * 100_000 * (1 + oscillatorError);
    registers.define(0x3ff5a010, { reset: FUSED_OSCILLATOR });
    registers.define(0x3ff5f06c, { reset: Math.round((256 * crystalHz) / oscillatorHz) << 7 });

    this.clock = clock;
    const [rtc, timers] = [0x3ff480a4, 0x3ff5f064].map((key) => guarded(registers, key));
    this.rtcConfig = rtc(0x3ff4808c, 0x4c80);
    this.rtcTicks = rtc(0x3ff48090, 128_000);
    rtc(0x3ff480a0, 0, (value) => field(value, 31) && (this.#fedAtMs = clock.nowMs));
    this.timersConfig = timers(0x3ff5f048, 0x4c000);
  }

  /** Each watchdog has a "flash boot" bit, which arms it whatever its enable bit says. */
  checkBootWatchdogsAreDisarmed() {
    if (field(this.rtcConfig.value, 10)) throw new Error("the RTC's watchdog was left in flash boot mode");
    if (this.timersConfig.value & ((1 << 31) | (1 << 14))) throw new Error("the timer group's watchdog was left armed");
  }

  /** Whether the RTC's watchdog has run out, and so resets the chip. */
  get hasExpired() {
    const isArmed = field(this.rtcConfig.value, 31) && field(this.rtcConfig.value, 30, 28) === RESET_ALL;
    return isArmed && this.clock.nowMs - this.#fedAtMs > this.rtcTicks.value / SLOW_TICKS_PER_MS;
  }
}

/** Gives a way to define registers that ignore writes unless the one at `key` holds the key. */
function guarded(registers, key) {
  // Worse than the chip, which starts unlocked.
  const lock = registers.define(key);
  return (address, reset, then) => {
    const write = (value, before) => (lock.value === KEY ? then?.(value) : (register.value = before));
    const register = registers.define(address, { reset, write });
    return register;
  };
}
