// The Board panel with boards that pass for an Uno and are not quite one.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Uno } from "../boards/uno/uno.mjs";
import { atHalfSpeed } from "../flash/peers/half-speed.mjs";
import { UrbootLoader } from "../flash/peers/urboot-loader.mjs";
import { CH340, UNO_R3 } from "./support/virtual-port.mjs";
import { workbench } from "./support/workbench.mjs";

const CONNECT = ["Uno, matrix and stick", "Connect my board"];
const INSTALL = ["Install on this Uno or Nano", "Replace the program"];
const NANO_EVERY = { ...UNO_R3, name: "Nano_Every", product_id: 0x0058 };

const offersSketch = (bench) => bench.panel.getByRole("link", { name: "SnakewireMirror.ino" }).isVisible();

test("an 8 MHz board keeps its program, is told its clock, and is offered the sketch", async (t) => {
  // The owner's program is an endless loop.
  const uno = new Uno({ image: Uint8Array.of(0xff, 0xcf), bootLoader: "optiboot" });
  const before = uno.flash.slice();
  const bench = await workbench(t, { board: atHalfSpeed(uno), device: CH340 });
  await bench.press(...CONNECT, ...INSTALL);
  await bench.sees("clock is 8 MHz");
  await bench.sees("Nothing on the board was changed.");
  assert.ok(await offersSketch(bench));
  assert.equal(await bench.button("Try again").count(), 0);
  await bench.look("eight-megahertz");
  assert.deepEqual(uno.flash, before);
});

test("a board with MiniCore's urboot is installed and mirrored", async (t) => {
  const board = new UrbootLoader();
  const bench = await workbench(t, { board, device: CH340 });
  await bench.press(...CONNECT, ...INSTALL);
  await bench.sees("Snakewire is installed.");
  await bench.mirrors(() => board.application.picture());
  assert.ok(!bench.port.baudRates.includes(57_600), "it was taken for silence at first");
});

test("a Nano Every is named, and offered the sketch in place of the Uno's image", async (t) => {
  const bench = await workbench(t, { device: NANO_EVERY });
  await bench.press(...CONNECT);
  await bench.sees("Arduino Nano Every");
  assert.ok(await offersSketch(bench));
  assert.equal(await bench.panel.getByRole("button", { name: /^Install/ }).count(), 0);
  await bench.look("nano-every");
});
