// An ESP32 board whose ROM loader is PyPI's esp32-mock-bootloader. The auto-reset circuit and the
// boot messages are ours.
import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

import { LoaderBoard } from "./loader-board.mjs";

export const [IMAGE_START, IMAGE_END] = [0x1000, 0x9000];
const [BAUD, SLIP_END] = [115_200, 0xc0];
const BANNER =
  "rst:0x1 (POWERON_RESET),boot:0x3 (DOWNLOAD_BOOT(UART0/UART1/SDIO_REI_REO_V2))\r\nwaiting for download\r\n";

export class Esp32Loader extends LoaderBoard {
  /** Every request so far, as `{ opcode, checksum, payload }`. */
  requests = [];
  isInLoader = false;
  /** The BOOT button. */
  isBootHeld = false;
  #hasAutoReset;
  #signals = { dataTerminalReady: true, requestToSend: true };
  #isStarting = false;
  #wasJustReset = false;
  #frame = [];
  #python;
  #answers;

  /**
   * @param {object} [options]
   * @param {string} [options.chip] esptool's name for it.
   * @param {[number, number][]} [options.registers] Addresses and values, such as burnt eFuses.
   * @param {Uint8Array} [options.flash] What the flash holds to begin with, from address 0 on.
   * @param {boolean} [options.hasAutoReset] Without it, only holding BOOT gets into the loader.
   * @param {(program: Uint8Array) => unknown} [options.application] Runs the flash from 0x1000 on.
   */
  constructor({ chip = "esp32", registers = [], flash = [], hasAutoReset = true, application } = {}) {
    super(application);
    const script = fileURLToPath(new URL("mock_rom.py", import.meta.url));
    this.#python = spawn("python3", [script, chip, JSON.stringify(registers)], { stdio: ["pipe", "pipe", "inherit"] });
    this.#answers = readline.createInterface(this.#python.stdout)[Symbol.asyncIterator]();
    this.#hasAutoReset = hasAutoReset;
    /** Resolves once Python has started. */
    this.ready = this.#ask("load", flash);
    this.reset();
  }

  /** The first 64 KB. */
  readFlash() {
    return this.#ask("dump");
  }

  /** The flash where the ROM looks for a program. */
  async readProgram() {
    return (await this.readFlash()).subarray(IMAGE_START, IMAGE_END);
  }

  /** Presses EN. */
  reset() {
    this.#stop();
    this.#isStarting = true;
  }

  /** RTS alone holds EN low, and DTR alone holds BOOT low. */
  setSignals(change) {
    const wasInReset = this.#isInReset;
    Object.assign(this.#signals, change);
    if (this.#isInReset) this.#stop();
    else if (wasInReset) [this.#isStarting, this.#wasJustReset] = [true, true];
    // EN rises slowly, so BOOT still counts if it goes low next. That goes by order and not by
    // time, which a busy machine could stretch.
    const { dataTerminalReady, requestToSend } = this.#signals;
    if (this.#wasJustReset && this.#hasAutoReset && dataTerminalReady && !requestToSend) {
      this.reset();
      this.isInLoader = true;
    }
    this.#wasJustReset &&= dataTerminalReady && requestToSend;
  }

  async runLoader(arrivals) {
    if (this.#isStarting) await this.#start();
    for (const { byte, at, baudRate } of arrivals) {
      if (!this.isInLoader || baudRate !== BAUD) continue;
      if (byte !== SLIP_END) this.#frame.push(byte);
      else if (this.#frame.length > 0) this.say(await this.#request(this.#frame.splice(0)), at, BAUD);
    }
  }

  async close() {
    this.#isStarting = false;
    await super.close();
    this.#python.stdin.end();
    if (this.#python.exitCode === null) await once(this.#python, "exit");
  }

  get #isInReset() {
    return this.#signals.requestToSend && !this.#signals.dataTerminalReady;
  }

  #stop() {
    [this.isInLoader, this.#isStarting, this.#frame] = [false, false, []];
    this.restart({ runProgram: false });
  }

  async #start() {
    this.#isStarting = false;
    this.isInLoader ||= this.isBootHeld;
    if (this.isInLoader) this.say(BANNER, this.nowMs, BAUD);
    else if ((await this.readProgram())[0] === 0xe9) this.restart({ runProgram: !this.isInLoader && !this.#isInReset });
    else this.say("invalid header: 0xffffffff\r\n", this.nowMs, BAUD);
    await this.#ask("reset");
  }

  #request(frame) {
    const text = Buffer.from(frame).toString("latin1");
    const packet = Buffer.from(text.replaceAll("\xdb\xdc", "\xc0").replaceAll("\xdb\xdd", "\xdb"), "latin1");
    this.requests.push({ opcode: packet[1], checksum: packet[4], payload: packet.subarray(8) });
    return this.#ask("send", [SLIP_END, ...frame, SLIP_END]);
  }

  async #ask(verb, bytes = []) {
    this.#python.stdin.write(`${verb} ${Buffer.from(bytes).toString("hex")}\n`);
    const { value, done } = await this.#answers.next();
    if (done) throw new Error("esp32-mock-bootloader has stopped. `cargo xtask test node` installs it.");
    return Buffer.from(value, "hex");
  }
}
