// What every emulated board offers, so that one suite can test them all. Time is virtual: it
// passes only in `run`.

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} pixels One byte a pixel, row by row, 0 for dark.
 */

/**
 * @typedef {object} Note
 * @property {number} hz The pitch measured at the buzzer.
 * @property {number} startMs When it began.
 * @property {number} ms How long it has sounded.
 */

/** @typedef {"switch" | "a" | "b" | "c" | "d"} Button */

/**
 * @typedef {object} EmulatedBoard
 * @property {number} nowMs Virtual time since the board was made. A reset does not clear it.
 * @property {(ms: number) => void} run Lets at least `ms` pass; fractions count.
 * @property {(bytes: Iterable<number>) => void} write Queues bytes, which arrive at the baud rate.
 * @property {() => Uint8Array} read Takes the bytes that the board has sent since the last call.
 * @property {() => void} reset Presses the reset button.
 * @property {() => void} hang Sends the program round an endless loop, as a crash would.
 * @property {(x: number, y: number) => void} setStick Each axis from 0 (left, up) to 1.
 * @property {(button: Button, down: boolean) => void} setButton
 * @property {() => Picture} picture What the display shows now.
 * @property {() => Note[]} tones Every note so far, oldest first.
 * @property {() => void} close Frees whatever the emulator holds.
 */

/**
 * Makes a board that has just been powered on, with its stick centred.
 *
 * `patch` gets the image's bytes before they are loaded, and may change the settings block in
 * place; the board then repairs any checksum that its boot loader looks at.
 *
 * @typedef {(options?: { patch?: (image: Uint8Array) => void }) => EmulatedBoard} BoardFactory
 */

/**
 * Draws a picture as lines of `#` and `.`, which fail with a readable diff.
 * @param {Picture} picture
 */
export function toArt({ width, height, pixels }) {
  const row = (y) => Array.from(pixels.subarray(y * width, (y + 1) * width), (lit) => (lit ? "#" : "."));
  return Array.from({ length: height }, (_, y) => row(y).join("")).join("\n");
}
