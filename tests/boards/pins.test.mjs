// The emulated boards, on which the firmware is tested, are wired as the page's diagrams are.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { TUTORIAL_PINS as ESP32 } from "./esp32/esp32.mjs";
import { TUTORIAL_PINS as R4 } from "./uno-r4/uno-r4.mjs";
import { TUTORIAL_PINS as UNO } from "./uno/uno.mjs";

/** Made from the same data as the diagrams, by the `site-files` example in crates/setup. */
const BUILDS = JSON.parse(fs.readFileSync(new URL("pins.json", import.meta.url), "utf8"));
const POWER = ["GND", "5V", "3V3"];

/** For each family of builds, the pins that each wire may be on. */
const EMULATED = {
  uno: {
    "Matrix DIN": [`D${UNO.din}`],
    "Matrix CLK": [`D${UNO.clk}`],
    "Matrix CS": [`D${UNO.cs}`],
    "Buzzer +": [`D${UNO.buzzer}`],
    "Stick VRx": [`A${UNO.x - 14}`],
    "Stick VRy": [`A${UNO.y - 14}`],
    "Stick SW": [`D${UNO.switch}`],
  },
  esp32: {
    "OLED SDA": [ESP32.sda],
    "OLED SCL": [ESP32.scl],
    "Stick VRx": [ESP32.x],
    "Stick VRy": [ESP32.y],
    "Stick SW": [ESP32.switch],
    "Button A leg 1": [ESP32.left],
    "Button B leg 1": [ESP32.right],
    "Buzzer +": [ESP32.buzzer],
  },
  r4: { "Stick VRx": [`A${R4.x - 14}`], "Stick VRy": [`A${R4.y - 14}`], "Stick SW": [`D${R4.switch}`] },
};

for (const [build, wires] of Object.entries(BUILDS)) {
  test(`each signal of ${build} is on the emulated board's pin`, () => {
    const signals = Object.entries(wires).filter(([, pin]) => !POWER.includes(pin));
    assert.ok(signals.length >= 3);
    for (const [wire, pin] of signals) {
      const pins = EMULATED[build.split("-")[0]][wire].map(String);
      assert.ok(pins.includes(pin), `${wire} is drawn on ${pin}, and emulated on ${pins}`);
    }
  });
}
