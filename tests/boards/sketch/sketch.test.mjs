// What only the sketch does.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { seededRandom } from "../numbers.mjs";
import { Desk } from "../suite/desk.mjs";
import { MATRIX, OLED, noise } from "../suite/pictures.mjs";
import { Uno } from "../uno/uno.mjs";
import { buildSketch } from "./build.mjs";

const image = buildSketch("uno");
const powerOn = (wiring) => new Desk(new Uno({ image, ...wiring }));
const litPixels = ({ board }) => board.picture().pixels.filter(Boolean).length;

test("it compiles for a Mega", () => {
  const [mega, uno] = [buildSketch("mega:cpu=atmega2560"), image].map((flash) => Buffer.from(flash));
  assert.ok(mega.includes("Snakewire mirror") && !mega.equals(uno));
});

test("it answers as in the protocol's example", () => {
  const page = fs.readFileSync(new URL("../../../docs/protocol.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| (Browser|Board) \| `([^`]+)` \| (.+) \|$/gm)];
  const desk = new Desk(new Uno({ image: buildSketch("uno", "{12, 11, 10, false, A0, A1, {2, NO, NO, NO, NO}, 8}") }));
  // The pull-ups lift this to 512.
  desk.board.setStick(0.4647, 0.4647);
  desk.run(30);
  assert.ok(rows.length > 10);
  for (const [, from, hex, meaning] of rows) {
    const bytes = Buffer.from(hex.replaceAll(" ", ""), "hex");
    if (meaning.includes("switch is down")) desk.board.setButton("switch", true);
    if (from === "Browser") desk.board.write(bytes);
    else desk.until(() => desk.heard.includes(bytes.toString("latin1")), 200);
  }
  desk.until(() => desk.heard.endsWith("\r\n"));
});

for (const [panel, wiring, size, dots] of [["a matrix", {}, MATRIX, 3], ["an OLED", { oled: {} }, OLED, 48]]) {
  test(`${panel} shows three dots, and never junk, until a browser comes and after it has gone`, () => {
    const desk = powerOn(wiring);
    desk.until(() => litPixels(desk) > 0);
    desk.until(() => (assert.ok(litPixels(desk) <= dots), litPixels(desk) === dots));
    desk.connect();
    desk.show(noise(size, 1));
    desk.board.write(desk.mirror.close(desk.board.nowMs));
    desk.until(() => litPixels(desk) === dots, 100);
    assert.match(desk.heard, /^Snakewire mirror.*\r\n~[^]*~Snakewire mirror.*\r\n$/);
  });
}

test("it lets go of a browser that has been silent for 3 s", () => {
  const desk = powerOn();
  desk.connect();
  desk.show(noise(MATRIX, 1));
  desk.mirror = null;
  desk.run(2900);
  assert.ok(desk.isShowing(noise(MATRIX, 1)));
  desk.until(() => litPixels(desk) === 3, 200);
});

test("bytes that are lost, changed or added on the way do not spoil the picture", () => {
  const desk = powerOn({ oled: {} });
  desk.connect();
  const { board } = desk;
  const [random, write] = [seededRandom(1), board.write.bind(board)];
  const damage = (byte) => [[], [byte ^ 0x10], [byte, 0x7d], [byte, 0x7e]][Math.floor(800 * random())] ?? [byte];
  board.write = (bytes) => write([...bytes].flatMap(damage));
  for (const seed of [1, 2, 3]) {
    write(Array.from({ length: 300 }, () => 0x55));
    desk.mirror.setFrame(noise(OLED, seed));
    desk.untilShowing(noise(OLED, seed), 2000);
  }
});

test("it is a board with no switch and no buzzer when wired for uno-walls", () => {
  const desk = powerOn({ image: buildSketch("uno", "UNO_WALLS") });
  const mirror = desk.connect();
  assert.deepEqual(mirror.hello.inputs, { stick: true, switch: false, buttons: false, buzzer: false });
  desk.show(noise(MATRIX, 1));
});

test("a pin that something holds low, as an UNO R4's LED may hold D13, is no press", () => {
  const desk = powerOn();
  desk.board.setButton("switch", true);
  const mirror = desk.connect();
  desk.run(120);
  assert.deepEqual(mirror.reading.held, []);
  desk.board.setButton("switch", false);
  desk.run(20);
  desk.tap();
  assert.deepEqual(mirror.pollInputs(), ["press"]);
});

test("buttons, with no stick and no matrix as in esp32-buttons, are each reported", () => {
  const desk = powerOn({ image: buildSketch("uno", "{NO, NO, NO, true, NO, NO, {NO, 3, 4, 5, 6}, 8}"), oled: {} });
  const hold = (held) => [3, 4, 5, 6].forEach((pin) => desk.board.chip.portD.setPin(pin, pin !== held));
  hold(null);
  const mirror = desk.connect();
  desk.show(noise(OLED, 1));
  assert.deepEqual(mirror.hello.inputs, { stick: false, switch: false, buttons: true, buzzer: true });
  ["a", "b", "c", "d"].forEach((button, index) => {
    hold(3 + index);
    desk.run(20);
    assert.deepEqual(mirror.reading, { x: 511, y: 511, held: [button] });
  });
  assert.deepEqual(mirror.pollInputs().slice(0, 2), ["turn-left", "turn-right"]);
});
