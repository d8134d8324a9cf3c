// The ADC in single scan mode, at its 12 bits after a reset.

import { onlyBits } from "./bus.mjs";

const BASE = 0x4005c000;
const ADST = 0x8000;
const CONVERSION_CYCLES = 45;
const START_UP_CYCLES = 48;
/** The pin of each channel that reaches a header. Source: pinmux.inc in ArduinoCore-renesas. */
const CHANNELS = { 0: "P000", 1: "P001", 2: "P002", 9: "P014", 21: "P101", 22: "P100" };
/** Channels from 16 up share one sampling time. */
const samplingOf = (channel) => (channel < 16 ? `ADSSTR${channel}` : "ADSSTRL");

export class Adc {
  #registers = { ADANSA0: 0, ADANSA1: 0 };
  #results = {};
  #scan;
  #firstAccess;

  /** @param {import("./ports.mjs").Ports} ports */
  constructor(bus, system, ports) {
    const check = () => {
      system.requireRunning("ADC140");
      this.#firstAccess ??= bus.cycle;
      if (bus.cycle >= this.#scan?.end) [this.#results, this.#scan] = [this.#scan.results, undefined];
    };
    const whileIdle = () => {
      if (this.#scan) throw new Error("it was written during a scan");
    };
    const setting = { check, beforeWrite: whileIdle };
    bus.defineStored(this.#registers, "ADANSA0", BASE + 4, 2, 0x207, setting);
    bus.defineStored(this.#registers, "ADANSA1", BASE + 6, 2, 0x60, setting);
    for (const channel of Object.keys(CHANNELS).map(Number)) {
      this.#registers[samplingOf(channel)] = 13;
      bus.defineStored(this.#registers, samplingOf(channel), BASE + (channel < 16 ? 0xe0 + channel : 0xdd), 1, 0xff, setting);
      bus.define(`ADDR${channel}`, BASE + 0x20 + 2 * channel, 2, { check, read: () => this.#results[channel] ?? 0 });
    }
    bus.define("ADCSR", BASE, 2, {
      check,
      read: () => (this.#scan ? ADST : 0),
      write: (value) => {
        whileIdle();
        if (onlyBits(value, ADST)) this.#start(bus.cycle, ports);
      },
    });
  }

  #start(cycle, ports) {
    if (cycle < this.#firstAccess + START_UP_CYCLES) throw new Error("the ADC needs 1 µs to start up");
    const chosen = this.#registers.ADANSA0 | (this.#registers.ADANSA1 << 16);
    this.#scan = { end: cycle, results: { ...this.#results } };
    for (const [channel, pin] of Object.entries(CHANNELS)) {
      if (!(chosen & (1 << channel))) continue;
      this.#scan.end += this.#registers[samplingOf(channel)] + CONVERSION_CYCLES;
      const level = ports.analogueLevel(pin, this.#scan.end);
      this.#scan.results[channel] = Math.min(4095, Math.max(0, Math.round(level * 4095)));
    }
  }
}
