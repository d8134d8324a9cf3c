// The eight general PWM timers, as far as a square wave goes: a saw that is compared with its middle.

import { CYCLES_PER_MS, onlyBits } from "./bus.mjs";

const BASE = 0x40078000;
const [CST, TPCS] = [1, 7 << 24];
/** One half of GTIOR: the output is enabled, and goes high at a match and low at the saw's top. */
const PULSING = 0x106;
/** GTUDDTYC: the count goes up, and the duty is not forced. */
const [UP, FORCE_DIRECTION] = [1, 2];
/** Each header pin's timer and output. Source: pinmux.inc in ArduinoCore-renesas. */
const OUTPUTS = {
  P301: "4B", P302: "4A", P104: "1B", P105: "1A", P106: "0B", P107: "0A", P111: "3A", P112: "3B", P304: "7A",
  P303: "7B", P103: "2A", P411: "6A", P410: "6B", P102: "2B", P101: "5A", P100: "5B",
};

export class Timers {
  /** Called whenever a wave may have changed. */
  onChange = () => {};
  #timers = [];

  constructor(bus, system) {
    for (let channel = 0; channel < 8; channel++) {
      const [module, top] = channel < 2 ? ["GPT32", 0xffff_ffff] : ["GPT16", 0xffff];
      // Worse than the chip: any timer may be left as the boot loader leaves D13's, in mid-count.
      const timer = (this.#timers[channel] = { GTCR: CST, GTUDDTYC: 2 << 24, GTBER: 0x550000, GTCNT: top });
      const registers = {
        GTCR: [0x2c, CST | TPCS], GTUDDTYC: [0x30, UP | FORCE_DIRECTION], GTIOR: [0x34, PULSING * 0x10001], GTBER: [0x40, 0],
        GTCNT: [0x48, top], GTCCRA: [0x4c, top], GTCCRB: [0x50, top], GTPR: [0x64, top],
      };
      for (const [name, [offset, allowed]] of Object.entries(registers)) {
        const write = (value) => {
          const isStop = name === "GTCR" && !(value & CST);
          if (timer.GTCR & CST && !isStop) throw new Error("it was written while its timer was counting");
          if (name === "GTCR" && !isStop && (value ^ timer.GTCR) & TPCS) throw new Error("the prescaler changed as the timer started");
          timer[name] = onlyBits(value, allowed) >>> 0;
          this.onChange();
        };
        const check = () => system.requireRunning(module);
        bus.define(`${name}${channel}`, BASE + 0x100 * channel + offset, 4, { check, read: () => timer[name], write });
      }
    }
  }

  /** The period of the wave on a pin that is handed to its timer, or 0 if there is none. */
  periodMs(pin) {
    if (!OUTPUTS[pin]) throw new Error(`${pin} has no timer`);
    const [channel, output] = OUTPUTS[pin];
    const { GTCR, GTUDDTYC, GTIOR, GTBER, GTCNT, GTPR, [`GTCCR${output}`]: match } = this.#timers[channel];
    const isCounting = GTCR & CST && GTUDDTYC === UP && GTBER === 0 && GTCNT <= GTPR;
    const isSquare = ((GTIOR >> (output === "B" ? 16 : 0)) & 0xffff) === PULSING && Math.abs(2 * match - GTPR) <= 2;
    return isCounting && isSquare ? ((GTPR + 1) * 4 ** (GTCR >> 24)) / CYCLES_PER_MS : 0;
  }
}
