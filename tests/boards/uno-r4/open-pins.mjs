// The noise on every reading, and the voltage, from 0 to 1, of a pin with nothing on it.

import { CYCLES_PER_MS } from "./bus.mjs";

/** An open pin holds a pull-up's charge for this long, less what it shares with the ADC. */
const [HOLD_MS, HELD_LEVEL] = [0.1, 0.8];
/** Otherwise it jumps to a new level this often: still enough to pass for a resting stick. */
const DRIFT_MS = 200;

export class OpenPins {
  #seed;
  #readings = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** `chargedAt` is the cycle at which the pin's pull-up last let go. */
  level(pin, cycle, chargedAt) {
    const drift = this.#random(-1 - pin - 32 * Math.floor(cycle / CYCLES_PER_MS / DRIFT_MS));
    return cycle - chargedAt < HOLD_MS * CYCLES_PER_MS ? HELD_LEVEL + 0.05 * drift : drift;
  }

  /** Up to one step of the ADC either way. */
  jitter() {
    return (2 * this.#random(this.#readings++) - 1) / 4095;
  }

  /** The same number from 0 to 1 for the same seed and `index`. */
  #random(index) {
    let bits = Math.imul(this.#seed, 0x9e3779b1) + index;
    for (let round = 0; round < 2; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
    return (bits >>> 0) / 2 ** 32;
  }
}
