// The shipped image's stick and switch. The emulator fails any test in which D13 is driven or
// P408 is touched.
import assert from "node:assert/strict";
import { test } from "node:test";

import { connect } from "./desk.mjs";

/** The tutorial has had its switch on each of these. */
const PINS = [13, 12, 2];

/** Holds a pin low for a moment, and returns what the page made of it. */
function tap(desk, pin) {
  const { board, mirror } = desk;
  board.parts.grounded.add(pin);
  desk.run(60);
  board.parts.grounded.delete(pin);
  desk.run(60);
  return mirror.pollInputs();
}

test("A0 is x and A1 is y, over the ADC's whole range", (t) => {
  const desk = connect(t);
  const { board, mirror } = desk;
  assert.equal(mirror.hello.stickMax, 4095);
  for (const [x, y] of [[0, 1], [1, 0.25], [0.75, 0]]) {
    board.setStick(x, y);
    desk.run(120);
    const { reading } = mirror;
    assert.ok(Math.abs(reading.x - x * 4095) < 2 && Math.abs(reading.y - y * 4095) < 2, JSON.stringify(reading));
  }
});

test("a board with no stick never steers", (t) => {
  const desk = connect(t, {}, (board) => board.setStick(null, null));
  const { mirror } = desk;
  desk.run(5000);
  assert.deepEqual(mirror.pollInputs(), []);
});

test("D13 is taken back from the boot loader's timer", (t) => {
  assert.ok(connect(t).board.ports.hasLeftBootLoader());
});

for (const pin of PINS) {
  test(`a switch on D${pin} gives one press a tap`, (t) => {
    const desk = connect(t);
    assert.deepEqual([tap(desk, pin), tap(desk, pin)], [["press"], ["press"]]);
  });

  test(`D${pin} is ignored until it has been seen high, and the others work meanwhile`, (t) => {
    const desk = connect(t, {}, (board) => board.parts.grounded.add(pin));
    desk.run(200);
    assert.deepEqual([desk.mirror.reading.held, desk.mirror.pollInputs()], [[], []]);
    for (const other of PINS.filter((it) => it !== pin)) assert.deepEqual(tap(desk, other), ["press"]);

    desk.board.parts.grounded.delete(pin);
    desk.run(60);
    assert.deepEqual(desk.mirror.pollInputs(), []);
    assert.deepEqual(tap(desk, pin), ["press"]);
  });
}
