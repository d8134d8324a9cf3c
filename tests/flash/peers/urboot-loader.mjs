// An ATmega328P with the boot loader that MiniCore installs, written from urboot's `urprotocol.md`.
// The chip starts at address 0, so only a jump there leads to it.
// It measures the baud rate on the first byte, and then ignores the wire for as long as 12 more take.
import { Uno } from "../../boards/uno/uno.mjs";
import { LoaderBoard } from "./loader-board.mjs";

const [FLASH_BYTES, PAGE, LOADER_PAGES, SPM_READY] = [0x8000, 128, 3, 25];
const LOADER_START = FLASH_BYTES - LOADER_PAGES * PAGE;
const JUMP_TO_LOADER = [0x3f, 0xcf];
/** Its size and vector, a `ret`, its features, and version 8.0. */
const TABLE = [LOADER_PAGES, SPM_READY, 0x08, 0x95, 0xe7, 0o100];
/** These spell an ATmega328P, and that flash can be read and erased. */
const [IN_SYNC, OK] = [0xa0, 0x77];
const [WRITE, READ, END] = [0x02, 0x03, 0x20];
const [WATCHDOG_MS, WRITE_MS] = [1000, 9];

/** The boot loader starts the program through a spare vector. Each is two words long. */
function startAtVector(image) {
  const uno = new Uno({ image });
  uno.chip.cpu.pc = 2 * SPM_READY;
  return uno;
}

export class UrbootLoader extends LoaderBoard {
  flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  /** When the watchdog will start the program, while the boot loader runs. */
  #leavesAt = null;
  #isListening = false;
  #command = [];
  #deafUntil = null;
  #dtr = false;

  constructor() {
    super(startAtVector);
    this.flash.set(JUMP_TO_LOADER);
    this.flash.set(TABLE, FLASH_BYTES - TABLE.length);
  }

  readProgram() {
    return this.flash.slice(0, LOADER_START);
  }

  setSignals({ dataTerminalReady = this.#dtr }) {
    if (dataTerminalReady && !this.#dtr) this.#reset();
    this.#dtr = dataTerminalReady;
  }

  runLoader(arrivals) {
    for (const { byte, at, baudRate } of arrivals) if (this.#isListening) this.#take(byte, at, baudRate);
    if (this.#leavesAt === null || this.nowMs < this.#leavesAt) return;
    [this.#leavesAt, this.#isListening] = [null, false];
    this.restart({ runProgram: this.flash[4 * SPM_READY] !== 0xff });
  }

  #reset() {
    if (JUMP_TO_LOADER.some((byte, at) => this.flash[at] !== byte)) throw new Error("the boot loader was cut off");
    this.restart({ runProgram: false });
    this.#deafUntil = null;
    [this.#leavesAt, this.#isListening, this.#command] = [this.nowMs + WATCHDOG_MS, true, []];
  }

  #take(byte, atMs, baudRate) {
    this.#deafUntil ??= atMs + 120_000 / baudRate;
    if (atMs < this.#deafUntil) return;
    this.#leavesAt = atMs + WATCHDOG_MS;
    const length = { [WRITE]: 4 + PAGE, [READ]: 4 }[this.#command[0]] ?? 1;
    if (this.#command.push(byte) <= length) return;
    const [code, low, high, count, ...data] = this.#command.splice(0, length + 1).slice(0, -1);
    // After a bad command it only waits for the watchdog.
    this.#isListening = byte === END;
    if (!this.#isListening) return;
    const at = low | (high << 8);
    if (code === WRITE && at < LOADER_START) this.flash.set(data, at);
    const reply = code === READ ? this.flash.subarray(at, at + count) : [];
    this.say([IN_SYNC, ...reply, OK], atMs + (code === WRITE ? WRITE_MS : 0), baudRate);
  }
}
