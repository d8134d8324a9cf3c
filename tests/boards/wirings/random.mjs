// Wirings that nobody has tuned the firmware to.
import { pinsFor } from "../../../target/peer/peer.js";
import { seededRandom } from "../numbers.mjs";

const MATRIX = ["din", "clk", "cs"];
const [STICK, TWO, FOUR] = [["x", "y"], ["left", "right"], ["left", "right", "up", "down"]];
const CONTROLS = [STICK, [...STICK, "switch"], [...STICK, "switch", "high", "low"], TWO, FOUR, [...STICK, ...FOUR]];
/** An OLED takes ten times as long to emulate as a matrix, so it comes up less often. */
const OLED_SHARE = 0.2;
const FIRST_ESP32_PIN_WITHOUT_PULLS = 34;

/**
 * Makes `count` wirings from the pins that the page offers for each job.
 * @returns {import("../parts.mjs").PartsOptions[]}
 */
export function randomWirings(board, count) {
  const random = seededRandom(count);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  return Array.from({ length: count }, () => {
    const display = random() < OLED_SHARE ? ["sda", "scl"] : pick([MATRIX, board === "uno-r4" ? [] : MATRIX]);
    const roles = [...pick(CONTROLS), ...display, ...pick([[], ["buzzer"]])];
    const pins = {};
    // The roles with the fewest pins choose first.
    for (const role of roles.toSorted((a, b) => pinsFor(board, a).length - pinsFor(board, b).length)) {
      pins[role] = pick(pinsFor(board, role).filter((pin) => !Object.values(pins).includes(pin)));
    }
    const pulledUp = board === "esp32" ? Object.values(pins).filter((pin) => pin >= FIRST_ESP32_PIN_WITHOUT_PULLS) : [];
    return { pins, pulledUp, buttonsToSupply: "left" in pins && random() < 0.3, matrix: { modules: pick([1, 2, 4]) } };
  });
}
