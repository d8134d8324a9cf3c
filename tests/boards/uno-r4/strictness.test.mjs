// The image's tests pass by not upsetting the emulator, which means something only if the
// emulator can be upset. These make each mistake on purpose.
import assert from "node:assert/strict";
import { test } from "node:test";

import { CYCLES_PER_MS } from "./bus.mjs";
import { BOOT_MS, UnoR4 } from "./uno-r4.mjs";

const [PWPR, MSTPCRB, MSTPCRD, PCNTR1] = [0x40040d03, 0x40047000, 0x40047008, 0x40040000];
const [BRR, SCR, TDR, SSR, RDR, SEMR] = [1, 2, 3, 4, 5, 7].map((offset) => 0x40070120 + offset);
const [ADCSR, ADANSA0] = [0x4005c000, 0x4005c004];
const [LOW, HIGH] = [4, 5];
const pfs = (port, bit) => 0x40040800 + 0x40 * port + 4 * bit;

const Thumb = { loop: 0xe7fe, unmask: 0xb662, undefined: 0xde00, zeroR0: 0x2000, loadR0: 0x6800 };

/** A board running `code`, whose SysTick handler is an undefined instruction. */
function boardRunning(t, code, stackPointer = 0x20008000) {
  const words = new Uint32Array(64);
  [words[0], words[1], words[15]] = [stackPointer, 0x4043, 0x4041];
  new Uint16Array(words.buffer).set([Thumb.undefined, ...code, Thumb.loop], 32);
  const board = new UnoR4({ image: new Uint8Array(words.buffer) });
  t.after(() => board.close());
  board.run(BOOT_MS + 0.01);
  return board;
}

function unlock(bus) {
  bus.write(PWPR, 1, 0);
  bus.write(PWPR, 1, 0x40);
}

function startModule(bus, address, bit) {
  bus.write(address, 4, ~(1 << bit));
  bus.read(address, 4);
}

function startUart(bus) {
  startModule(bus, MSTPCRB, 22);
  bus.write(SEMR, 1, 0x40);
  bus.write(BRR, 1, 25);
  bus.write(SCR, 1, 0x30);
}

/** Each is a set-up, then writes of `[address, size, value]`, the last of which must fail. */
const MISTAKES = {
  "touching P408": [/no register/, unlock, [pfs(4, 8), 4, LOW]],
  "touching P408 through its port": [/no register/, unlock, [PCNTR1 + 0x80, 4, 1 << 8]],
  "driving D13": [/pin 13, which is switch, was driven high/, unlock, [pfs(1, 2), 4, 3 << 24], [pfs(1, 2), 4, HIGH]],
  "driving a pin that nobody named": [/nobody named/, unlock, [pfs(1, 5), 4, LOW]],
  "writing the data flash unprepared": [/not in its writing mode/, null, [0x407ec114, 1, 0x81]],
  "driving A0 through its port": [/not modelled/, unlock, [PCNTR1, 4, 1 << 14]],
  "setting up a locked pin": [/write-protected/, null, [pfs(0, 3), 4, 0]],
  "unlocking the pins in one step": [/write-protected/, null, [PWPR, 1, 0x40], [pfs(0, 3), 4, 0]],
  "changing a pin's function in one step": [/PSEL changed/, unlock, [pfs(1, 2), 4, 0x10]],
  "pulling up an LED line": [/not modelled/, unlock, [pfs(0, 3), 4, 0x10]],
  "lighting two LEDs": [/more than one/, unlock, [pfs(2, 5), 4, HIGH], [pfs(0, 12), 4, LOW], [pfs(0, 13), 4, LOW]],
  "driving lines that share no LED": [/no LED joins/, unlock, [pfs(2, 12), 4, HIGH], [pfs(2, 13), 4, LOW]],
  "using the wrong width": [/no 4-byte write/, null, [PWPR, 4, 0]],
  "using a stopped UART": [/SCI9 is stopped/, null, [BRR, 1, 25]],
  "using a stopped ADC": [/ADC140 is stopped/, null, [ADANSA0, 2, 1]],
  "not waiting for a module's clock": [/reading its stop bit back/, null, [MSTPCRB, 4, ~(1 << 22)], [BRR, 1, 25]],
  "starting the wrong module": [/other than SCI9/, null, [MSTPCRB, 4, ~(1 << 29)]],
  "changing the rate of a running UART": [/only while TE and RE are clear/, startUart, [BRR, 1, 12]],
  "overwriting a byte to send": [/has not left/, startUart, [TDR, 1, 1], [TDR, 1, 2]],
  "scanning at once": [/needs 1 µs/, (bus) => startModule(bus, MSTPCRD, 16), [ADCSR, 2, 0x8000]],
  "resetting the chip": [/reset itself/, null, [0xe000ed0c, 4, 0x05fa0004]],
};

for (const [name, [complaint, setUp, ...writes]] of Object.entries(MISTAKES)) {
  test(`the emulator refuses ${name}`, (t) => {
    const { bus } = boardRunning(t, []);
    setUp?.(bus);
    for (const write of writes.slice(0, -1)) bus.write(...write);
    assert.throws(() => bus.write(...writes.at(-1)), complaint);
  });
}

test("an unread byte causes an overrun, which stops reception until it is cleared", (t) => {
  const board = boardRunning(t, []);
  const { bus } = board;
  const receive = (...bytes) => {
    board.write(bytes);
    board.run(1);
    bus.cycle = board.nowMs * CYCLES_PER_MS;
    return [bus.read(SSR, 1) & 0x78, bus.read(RDR, 1)];
  };
  startUart(bus);
  assert.deepEqual(receive(1, 2), [0x60, 1]);
  assert.deepEqual(receive(3), [0x20, 1]);
  bus.write(SSR, 1, 0xc0);
  assert.deepEqual(receive(4), [0x40, 4]);
  assert.equal(board.wire.lostBytes, 2);
});

test("interrupts are masked at entry, and the boot loader's last tick waits behind the mask", (t) => {
  boardRunning(t, []).run(1);
  assert.throws(() => boardRunning(t, [Thumb.unmask]), /stopped near 0x4040/);
});

test("reading through a null pointer stops the emulator", (t) => {
  assert.throws(() => boardRunning(t, [Thumb.zeroR0, Thumb.loadR0]), /Invalid memory read/);
});

test("the boot loader does not start an image whose stack is outside RAM", (t) => {
  assert.equal(boardRunning(t, [], 0xffffffff).core, undefined);
});
