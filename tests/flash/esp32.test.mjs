// The flasher against esp32-mock-bootloader, beside esptool.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Esp32 } from "../boards/esp32/esp32.mjs";
import { askHello, install } from "./flasher.mjs";
import { saved, shipped } from "./images.mjs";
import { Esp32Loader, IMAGE_END, IMAGE_START } from "./peers/esp32-loader.mjs";
import { esptool } from "./tools.mjs";

const [SYNC, READ_REG, SET_PARAMS, ATTACH, BEGIN, DATA, MD5] = [0x08, 0x0a, 0x0b, 0x0d, 0x02, 0x03, 0x13];
const [MEM_BEGIN, MEM_DATA] = [0x05, 0x07];
const [EFUSES, SECTOR] = [0x3ff5a000, 0x1000];
const OWNERS_FLASH = Buffer.alloc(0x10000, 0xa5);
const FILE = shipped("esp32");

function board(t, options) {
  const esp32 = new Esp32Loader({ flash: OWNERS_FLASH, application: (image) => new Esp32({ image }), ...options });
  t.after(() => esp32.close());
  return esp32;
}

const payloads = (esp32, code) => esp32.requests.filter(({ opcode }) => opcode === code).map(({ payload }) => payload);

test("the conversation and the flash are esptool's", async (t) => {
  // The flash pins of an ESP32-PICO-D4, so that there is something to get wrong.
  const registers = [[EFUSES + 0x14, 6 | (17 << 5) | (8 << 10) | (16 << 15)], [EFUSES + 0x0c, 11 << 4]];
  const [ours, theirs] = [board(t, { registers }), board(t, { registers })];
  const { outcome } = await install(ours, FILE);
  await esptool(theirs, FILE, { before: ["--no-stub"], after: ["--flash-size=4MB", "--no-compress"] });
  assert.match(outcome, /^Installed/);
  assert.deepEqual(await ours.readFlash(), await theirs.readFlash());
  assert.deepEqual((await ours.readFlash()).subarray(IMAGE_END), OWNERS_FLASH.subarray(IMAGE_END));

  for (const opcode of [SYNC, ATTACH, SET_PARAMS, MD5]) {
    assert.deepEqual(payloads(ours, opcode).at(-1), payloads(theirs, opcode).at(-1), `opcode ${opcode}`);
  }
  const [ourReads, theirReads] = [ours, theirs].map((esp32) =>
    payloads(esp32, READ_REG).map((it) => it.readUint32LE()),
  );
  assert.deepEqual(ourReads.filter((address) => !theirReads.includes(address)), []);

  // One beginning, and the same blocks, except that esptool fills the last one up.
  assert.deepEqual(payloads(ours, BEGIN), payloads(theirs, BEGIN).slice(0, 1));
  assert.deepEqual(payloads(ours, DATA).slice(0, -1), payloads(theirs, DATA).slice(0, -1));
  const [ourOpcodes, theirOpcodes] = [ours, theirs].map(({ requests }) => requests.map(({ opcode }) => opcode));
  assert.deepEqual(ourOpcodes.filter((opcode) => !theirOpcodes.includes(opcode)), [MEM_BEGIN, MEM_DATA]);
  assert.ok(ourOpcodes.indexOf(MEM_DATA) < ourOpcodes.indexOf(BEGIN));
});

test("esptool takes the page's own command, with a download that has settings in it", async (t) => {
  const [ours, theirs] = [board(t), board(t)];
  const { file } = await install(ours, FILE, { seed: 7 });
  assert.match((await esptool(theirs, saved(t, "esp32", file))).stdout, /Hash of data verified/);
  assert.deepEqual(await ours.readProgram(), await theirs.readProgram());
});

test("new settings cost at most three sectors, and esptool finds the patched image sound", async (t) => {
  const esp32 = board(t);
  await install(esp32, FILE);
  const { outcome, image } = await install(esp32, FILE, { seed: 7 });
  const written = Number(outcome.match(/^Installed\((\d+)\)$/)[1]);
  assert.ok(written > 0 && written <= 3 * SECTOR, outcome);
  assert.deepEqual((await esp32.readFlash()).subarray(IMAGE_START, IMAGE_START + image.length), image);

  const report = execFileSync("esptool", ["image-info", saved(t, "esp32", image).path], { encoding: "utf8" });
  assert.match(report, /Checksum: \w+ \(valid\)/);
  assert.doesNotMatch(report, /invalid/);
});

test("Espressif's ROM boots the patched image once the install ends, and it answers", async (t) => {
  const esp32 = board(t);
  await install(esp32, FILE, { seed: 7 });
  const ESP32_IN_A_HELLO = 2;
  assert.equal((await askHello(esp32))[1], ESP32_IN_A_HELLO);
});

/** Installs through Espressif's own ROM, with one bit wrong in each packet that `isDamaged` picks. */
async function installWithDamage(isDamaged) {
  const esp32 = new Esp32({ image: null });
  const write = esp32.write.bind(esp32);
  esp32.write = (bytes) => {
    if (isDamaged(bytes)) bytes[bytes.indexOf(0, 30)] = 1;
    write(bytes);
  };
  return install(esp32, FILE);
}

test("Espressif's ROM takes a sector again after refusing a damaged packet", async () => {
  let packets = 0;
  const { outcome, image } = await installWithDamage((bytes) => bytes[2] === DATA && ++packets === 6);
  assert.equal(outcome, `Installed(${image.length + 2 * 1024})`);
});

test("Espressif's ROM takes short packets, where a driver damages every long one", async () => {
  const { outcome, image } = await installWithDamage((bytes) => bytes.length > 200);
  assert.equal(outcome, `Installed(${image.length})`);
});

test("with no auto-reset, the hint appears and holding BOOT lets the install go on", async (t) => {
  const esp32 = board(t, { hasAutoReset: false });
  const onProgress = (progress) => (esp32.isBootHeld = progress === "Waiting(HoldBoot)");
  const { outcome, progress } = await install(esp32, FILE, { onProgress });
  assert.match(outcome, /^Installed/);
  assert.equal(progress[1], "Waiting(HoldBoot)");
});

const REFUSALS = [
  [{ chip: "esp32c3" }, 'WrongBoard(Some("ESP32-C3"))'],
  [{ chip: "esp32s3" }, 'WrongBoard(Some("ESP32-S3"))'],
  [{ chip: "esp32s2" }, 'WrongBoard(Some("ESP32-S2"))'],
  [{ chip: "esp8266" }, 'WrongBoard(Some("ESP8266"))'],
  [{ registers: [[EFUSES + 0x18, 1 << 4]] }, "SecureBoot"],
  [{ registers: [[EFUSES, 1 << 20]] }, "FlashEncryption"],
];
for (const [options, refusal] of REFUSALS) {
  test(`${refusal} comes before any erasing`, async (t) => {
    const esp32 = board(t, options);
    assert.equal((await install(esp32, FILE)).outcome, refusal);
    assert.deepEqual(await esp32.readFlash(), OWNERS_FLASH);
  });
}
