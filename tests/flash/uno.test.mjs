// The flasher against the real optiboot and the real old Nano boot loader, beside avrdude.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { ARDUINO, parseHex } from "../boards/uno/images.mjs";
import { Uno } from "../boards/uno/uno.mjs";
import { askHello, install, runFlasher } from "./flasher.mjs";
import { saved, shipped, silentUnoHex } from "./images.mjs";
import { atHalfSpeed } from "./peers/half-speed.mjs";
import { avrdude } from "./tools.mjs";

const OLD_LOADER_START = 0x7800;
const blank = (bootLoader = "optiboot") => new Uno({ image: null, bootLoader });
const holds = (uno, image) => image.equals(uno.flash.subarray(0, image.length));

for (const [bootLoader, baudRate] of [["optiboot", 115_200], ["old-nano", 57_600]]) {
  test(`through ${bootLoader}, a program that stays silent is read back, and is what avrdude writes`, async (t) => {
    const [ours, theirs, file] = [blank(bootLoader), blank(bootLoader), saved(t, "uno", silentUnoHex())];
    const { outcome, progress } = await install(ours, file);
    assert.equal(outcome, "StaysSilent");
    assert.ok(!progress.includes("Waiting(PressReset)"));
    theirs.baudRate = baudRate;
    await avrdude(theirs, file);
    assert.deepEqual(ours.flash, theirs.flash);
  });

  test(`with ${bootLoader}, an unplug leaves the chip idling, and then uno.hex installs and answers`, async () => {
    const uno = blank(bootLoader);
    const unplugAt = (progress) => progress === "Writing(3)";
    assert.equal((await install(uno, shipped("uno"), { unplugAt })).outcome, "Unplugged");
    uno.powerCycle();
    // The old boot loader runs at power-on too.
    uno.run(bootLoader === "old-nano" ? 1500 : 5);
    assert.equal(uno.chip.cpu.pc, 1);

    const { outcome, image, wireBytes } = await install(uno, shipped("uno"));
    assert.match(outcome, /^Installed/);
    assert.ok(holds(uno, image));
    assert.ok(wireBytes < 1.25 * image.length, `${wireBytes} bytes crossed the wire, so it was read back`);
  });
}

test("looking for MicroPython leaves optiboot's flash alone", async () => {
  const uno = new Uno({ image: Uint8Array.of(0xff, 0xcf), bootLoader: "optiboot" });
  const before = uno.flash.slice();
  assert.equal((await runFlasher(uno, ["micropython"])).outcome, "Ok(false)");
  assert.deepEqual(uno.flash, before);
});

test("a board that runs this build takes new settings alone, and its download holds the same", async () => {
  const uno = new Uno({ bootLoader: "optiboot" });
  const { outcome, image, file } = await install(uno, shipped("uno"), { seed: 7, hello: await askHello(uno) });
  assert.ok(Number(outcome.match(/^Installed\((\d+)\)$/)[1]) <= 512, outcome);
  assert.ok(holds(uno, image));
  assert.deepEqual(Buffer.from(parseHex(file.toString("ascii"))), image);
});

test("the firmware's checksum catches a bit that did not take, and the program is stopped", async () => {
  const uno = blank();
  const onProgress = (progress) => {
    // In the settings, where it cannot stop the firmware from answering.
    if (progress === "Verifying(100)") uno.flash[Buffer.from(uno.flash).indexOf("SNKWSET") + 20] |= 0x80;
  };
  assert.equal((await install(uno, shipped("uno"), { onProgress })).outcome, "VerifyFailed");
  uno.powerCycle();
  uno.run(5);
  assert.equal(uno.chip.cpu.pc, 1);
});

test("a 3.3 V Pro Mini's own boot loader gives its 8 MHz away, and nothing is erased", async () => {
  const hex = fs.readFileSync(`${ARDUINO}/bootloaders/atmega/ATmegaBOOT_168_atmega328_pro_8MHz.hex`, "ascii");
  const uno = new Uno({ image: Uint8Array.of(0xff, 0xcf), bootLoader: "old-nano" });
  uno.flash.set(parseHex(hex).subarray(OLD_LOADER_START), OLD_LOADER_START);
  const before = uno.flash.slice();
  assert.equal((await install(atHalfSpeed(uno), shipped("uno"))).outcome, "WrongClock(8)");
  assert.deepEqual(uno.flash, before);
});

test("an Uno that is taken for an ESP32 is named, and its flash left alone", async () => {
  const uno = new Uno({ image: Uint8Array.of(0xff, 0xcf), bootLoader: "optiboot" });
  const before = uno.flash.slice();
  assert.equal((await install(uno, shipped("esp32"))).outcome, "OtherBoard(Uno)");
  assert.deepEqual(uno.flash, before);
});
