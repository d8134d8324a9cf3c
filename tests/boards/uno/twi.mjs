// The I2C master (ATmega328P data sheet, section 22), wired to an OLED or to nothing. avr8js's
// own takes no time over a byte and cannot be switched off in mid-transfer. Release 0.1.0 and the
// benchmark's baseline use it.

const [TWBR, TWSR, TWDR, TWCR] = [0xb8, 0xb9, 0xbb, 0xbc];
const [TWINT, TWEA, TWSTA, TWSTO, TWEN] = [0x80, 0x40, 0x20, 0x10, 0x04];
const [IDLE, STARTED, RESTARTED, LOST_ARBITRATION] = [0xf8, 0x08, 0x10, 0x38];
/** Statuses after an acknowledged byte. A refusal is 8 more. */
const [WRITING, WRITTEN, READING, READ] = [0x18, 0x28, 0x40, 0x50];
const DONE = {
  address: 0x30,
  flagRegister: TWCR,
  flagMask: TWINT,
  enableRegister: TWCR,
  enableMask: 1,
  constant: true,
};

export class Twi {
  #pending = null;

  /** @param {import("../panels/oled.mjs").Oled | null} oled */
  constructor(cpu, oled) {
    Object.assign(this, { cpu, oled });
    cpu.data[TWSR] = IDLE;
    cpu.writeHooks[TWCR] = (value, old) => this.#control(value, old);
    cpu.writeHooks[TWSR] = (value, old) => {
      cpu.data[TWSR] = (old & IDLE) | (value & 3);
      return true;
    };
  }

  get #held() {
    return this.oled?.holdsSda ? 1 : 0;
  }

  #control(value, old) {
    const { cpu } = this;
    cpu.data[TWCR] = (value & ~TWINT) | (old & TWINT);
    cpu.clearInterruptByFlag(DONE, value);
    cpu.updateInterruptEnable(DONE, value);
    if (!(value & TWEN)) {
      cpu.clearClockEvent(this.#pending);
      this.#pending = null;
      this.#setStatus(IDLE);
    } else if (value & TWINT && !this.#pending) {
      if (value & TWSTO) this.#after(1, () => this.#stop());
      else if (value & TWSTA) this.#start();
      else this.#after(9, () => this.#finish(this.#transfer(value)));
    }
    return true;
  }

  #after(clocks, action) {
    const { cpu } = this;
    const period = 16 + 2 * cpu.data[TWBR] * 4 ** (cpu.data[TWSR] & 3);
    this.#pending = cpu.addClockEvent(() => {
      this.#pending = null;
      action();
    }, clocks * period);
  }

  /** The unit waits for a free bus, for ever if need be. */
  #start() {
    if (this.#held) return;
    this.#after(1, () => this.#finish((this.cpu.data[TWSR] & IDLE) === IDLE ? STARTED : RESTARTED));
  }

  #stop() {
    if (this.#held) return;
    this.oled?.stop();
    this.cpu.data[TWCR] &= ~TWSTO;
    this.#setStatus(IDLE);
  }

  #transfer(control) {
    const { oled } = this;
    const { data } = this.cpu;
    const status = data[TWSR] & IDLE;
    const answered = (good, acknowledged) => (acknowledged ? good : good + 8);
    if (this.#held) return LOST_ARBITRATION;
    if (status === STARTED || status === RESTARTED) {
      return answered(data[TWDR] & 1 ? READING : WRITING, oled?.select(data[TWDR]));
    }
    if (status < READING) return answered(WRITTEN, oled?.write(data[TWDR]));
    data[TWDR] = oled?.read() ?? 0xff;
    return answered(READ, control & TWEA);
  }

  #finish(status) {
    this.#setStatus(status);
    this.cpu.setInterruptFlag(DONE);
  }

  #setStatus(status) {
    this.cpu.data[TWSR] = status | (this.cpu.data[TWSR] & 3);
  }
}
