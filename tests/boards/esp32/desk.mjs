// The shipped image on an emulated ESP32, with settings of a test's choosing.
import { Settings } from "../../../target/peer/peer.js";
import { Desk } from "../suite/desk.mjs";
import { OLED, noise } from "../suite/pictures.mjs";
import { Esp32 } from "./esp32.mjs";

/** By now the ROM has spoken and the first picture is on the panel. */
export const BOOT_MS = 230;

/** A picture with no runs in it, which is the most work for the cable and for I2C. */
export const speckle = (seed) => noise(OLED, seed);

/**
 * A board whose ROM has yet to run.
 * @param {ConstructorParameters<typeof Esp32>[0] & { settings?: object }} [options] With no
 *   changes to the settings, the image is left as shipped.
 */
export function deskWith({ settings: changes, ...options } = {}) {
  const settings = new Settings("esp32").with(changes ?? {});
  const desk = new Desk(new Esp32({ patch: changes && ((image) => settings.patch(image)), ...options }));
  return Object.assign(desk, { settings });
}

/** The same, once it has had time to boot. */
export function booted(options) {
  const desk = deskWith(options);
  desk.run(BOOT_MS);
  return desk;
}

/** The same, with the page connected and the stick's centre measured. */
export function connected(options) {
  const desk = booted(options);
  desk.connect();
  desk.run(120);
  return desk;
}

/** Has the page play a note, and returns what the buzzer made of it. */
export function sound(desk, hz, ms) {
  const before = desk.board.tones().length;
  desk.mirror.play(hz, ms, desk.board.nowMs);
  desk.run(ms + 100);
  return desk.board.tones().slice(before);
}
