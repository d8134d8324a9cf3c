// Joins the chip's ports and its ADC to whatever is wired to the board.
import { seededRandom } from "../numbers.mjs";

const [SUPPLY_VOLTS, POT_OHMS, PULL_UP_OHMS] = [5, 10_000, 35_000];
const [A0, LED] = [14, 13];
/** For each port, Arduino's number for its bit 0, and the bits that are free: D0 and D1 are the UART's. */
const PORTS = { portB: [8, [0, 1, 2, 3, 4, 5]], portC: [A0, [0, 1, 2, 3, 4, 5]], portD: [0, [2, 3, 4, 5, 6, 7]] };

export class Pins {
  /** Where an open pin has drifted to, from 0 to 1. With null it is anywhere at all, each time. */
  drift = null;
  #noise;

  /** @param {import("../parts.mjs").Parts} parts */
  constructor(parts, seed) {
    this.parts = parts;
    this.#noise = seededRandom(seed);
  }

  /** Call this after each reset, with the chip as it then is. */
  connect(chip, nowMs) {
    const { cpu, adc } = chip;
    for (const [name, [first, bits]] of Object.entries(PORTS)) {
      const { PIN, DDR, PORT } = chip[name].portConfig;
      let [wasDriven, wasHigh] = [0, 0];
      chip[name].addListener(() => {
        // A boot loader blinks the LED, whatever is wired to its pin.
        const blinks = name === "portB" && chip.entry > 0 && 2 * cpu.pc >= chip.entry;
        const driven = cpu.data[DDR] & ~(blinks ? 1 << (LED - first) : 0);
        const high = cpu.data[PORT] & driven;
        const changed = (driven ^ wasDriven) | (high ^ wasHigh);
        [wasDriven, wasHigh] = [driven, high];
        for (const bit of bits) {
          if ((changed >> bit) & 1) this.parts.drive(first + bit, (driven >> bit) & 1 ? (high >> bit) & 1 : null, nowMs());
        }
      });
      cpu.readHooks[PIN] = () => {
        let levels = wasHigh;
        for (const bit of bits) {
          if (!((wasDriven >> bit) & 1) && this.#level(first + bit, (cpu.data[PORT] >> bit) & 1) > 0.5) levels |= 1 << bit;
        }
        return levels;
      };
    }

    const convert = adc.onADCRead;
    const { DDR, PORT } = chip.portC.portConfig;
    adc.onADCRead = (input) => {
      // A Nano's A6 and A7 have no bits in the port.
      const [isDriven, isHigh] = [DDR, PORT].map((register) => ((cpu.data[register] & 0x3f) >> input.channel) & 1);
      adc.channelValues[input.channel] = SUPPLY_VOLTS * (isDriven ? isHigh : this.#level(A0 + input.channel, isHigh));
      convert(input);
    };
  }

  /** An input's voltage, from 0 to 1. The pull-up lifts a stick's wiper a little. */
  #level(pin, isPulledUp) {
    const level = this.parts.level(pin);
    if (level === null) return isPulledUp ? 1 : (this.drift ?? this.#noise());
    const sourceOhms = POT_OHMS * level * (1 - level);
    return level + (isPulledUp ? ((1 - level) * sourceOhms) / (sourceOhms + PULL_UP_OHMS) : 0);
  }
}
