// An Uno on the desk, cycle by cycle, wired as the tutorials wire it.
import { PinState } from "avr8js";

import { Buzzer } from "../panels/buzzer.mjs";
import { Max7219Chain } from "../panels/max7219.mjs";
import { Oled } from "../panels/oled.mjs";
import { SerialLine } from "../serial/line.mjs";
import { Receiver } from "../serial/receiver.mjs";
import { CYCLES_PER_MS, Chip, FLASH_BYTES, ResetCause } from "./chip.mjs";
import { bootLoader, shippedImage } from "./images.mjs";
import { AnalogPins } from "./stick.mjs";
import { Twi } from "./twi.mjs";
import { Usart } from "./usart.mjs";

/** Bits of port B: D12, D11, D10 and D8. The switch, D2, is on port D. */
export const [DIN, CLK, CS, BUZZER, SWITCH] = [4, 3, 2, 0, 2];
const DDRB = 0x24;
const JUMP_TO_ITSELF = 0xcfff;

/**
 * @typedef {object} UnoOptions
 * @property {Uint8Array | null} [image] The program; uno.hex unless given, and none if null.
 * @property {(image: Uint8Array) => void} [patch]
 * @property {"optiboot" | "old-nano"} [bootLoader] Without one, a reset starts the program at once.
 * @property {import("../panels/max7219.mjs").Mounting | null} [matrix] One upright module unless given.
 * @property {ConstructorParameters<typeof Oled>[0]} [oled] No OLED unless given. It replaces the default matrix.
 * @property {number} [seed] Decides the noise on open pins.
 */

/** @implements {import("../board.mjs").EmulatedBoard} */
export class Uno {
  /** The computer's rate. Where it differs from the chip's, both ends get garbage. */
  baudRate = 115_200;
  flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  /** How often the watchdog has restarted the chip. */
  watchdogResets = 0;
  #lines = { rx: new SerialLine(), tx: new SerialLine() };
  #computer = new Receiver(this.#lines.tx, () => this.#bitTime, 0);
  #buzzer = new Buzzer();
  #switchDown = false;
  #dtr = false;
  #entry = 0;

  /** @param {UnoOptions} [options] */
  constructor({ image = shippedImage(), patch, bootLoader: loader, oled, matrix = oled ? null : {}, seed = 1 } = {}) {
    if (loader) {
      const { entry, flash } = bootLoader(loader);
      this.flash.set(flash);
      this.#entry = entry;
    }
    this.flash.set(image ?? []);
    patch?.(this.flash.subarray(0, image.length));
    this.matrix = matrix && new Max7219Chain(matrix);
    this.oled = oled ? new Oled(oled) : null;
    this.analog = new AnalogPins(seed);
    this.#boot(ResetCause.powerOn);
  }

  get nowMs() {
    return this.chip.cpu.cycles / CYCLES_PER_MS;
  }

  run(ms) {
    const end = this.chip.cpu.cycles + Math.ceil(ms * CYCLES_PER_MS);
    for (this.chip.runUntil(end); this.chip.expired; this.chip.runUntil(end)) {
      this.watchdogResets++;
      this.#boot(ResetCause.watchdog);
    }
  }

  get #bitTime() {
    return (1000 * CYCLES_PER_MS) / this.baudRate;
  }

  write(bytes) {
    for (const byte of bytes) this.#lines.rx.send(byte, this.chip.cpu.cycles, this.#bitTime);
    this.usart.listen();
  }

  read() {
    return Uint8Array.from(this.#computer.take(this.chip.cpu.cycles));
  }

  reset() {
    this.#boot(ResetCause.external);
  }

  hang() {
    const { cpu } = this.chip;
    while (!cpu.interruptsEnabled) this.run(0.001);
    // This word of flash lies between the largest image and the largest boot loader.
    cpu.pc = 0x7800 / 2 - 1;
    cpu.progMem[cpu.pc] = JUMP_TO_ITSELF;
  }

  /** Pulls the plug and puts it back. The panels keep what they show. */
  powerCycle() {
    this.#boot(ResetCause.powerOn);
  }

  /** Asserting DTR resets the chip, through a capacitor. */
  setSignals({ dataTerminalReady = this.#dtr }) {
    if (dataTerminalReady && !this.#dtr) this.reset();
    this.#dtr = dataTerminalReady;
  }

  /** An axis that is null has no wire. */
  setStick(x, y) {
    this.analog.axes = [x, y];
  }

  setButton(button, down) {
    if (button === "switch") this.#switchDown = down;
    this.#driveSwitchPin();
  }

  picture() {
    return (this.matrix ?? this.oled).picture();
  }

  tones() {
    return this.#buzzer.notes();
  }

  close() {}

  #boot(cause) {
    const chip = (this.chip = new Chip({ flash: this.flash, entry: this.#entry, cause, before: this.chip }));
    this.usart = new Usart(chip.cpu, this.#lines);
    this.twi = new Twi(chip.cpu, chip.portC, this.oled);
    chip.portD.addListener(() => this.#driveSwitchPin());

    let before = 0;
    chip.portB.addListener((port) => {
      const levels = port & chip.cpu.data[DDRB];
      if (levels & ~before & (1 << BUZZER)) this.#buzzer.rise(this.nowMs);
      this.matrix?.setPins(levels & (1 << DIN), levels & (1 << CLK), levels & (1 << CS));
      before = levels;
    });

    const convert = chip.adc.onADCRead;
    chip.adc.onADCRead = (input) => {
      const pulledUp = chip.portC.pinState(input.channel) === PinState.InputPullUp;
      chip.adc.channelValues[input.channel] = this.analog.volts(input.channel, pulledUp);
      convert(input);
    };
  }

  /** The switch only ever pulls down: without the chip's pull-up the pin stays low. */
  #driveSwitchPin() {
    const { portD } = this.chip;
    portD.setPin(SWITCH, !this.#switchDown && portD.pinState(SWITCH) === PinState.InputPullUp);
  }
}
