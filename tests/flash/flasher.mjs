// Runs the page's own flasher, in Rust, against an emulated board on virtual time.
import { execFileSync, spawn } from "node:child_process";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

import { bodyOf } from "../boards/serial/packets.mjs";

/** How finely a wait for bytes is timed. */
const STEP_MS = 0.1;
const LINES = ["dataTerminalReady", "requestToSend"];

let program;

/** Builds `crates/flash/examples/flash-over-pipes.rs`, and gives its path. */
function build() {
  const options = ["--quiet", "--package=snakewire-flash", "--example=flash-over-pipes", "--message-format=json"];
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const report = execFileSync("cargo", ["build", ...options], { cwd, encoding: "utf8", maxBuffer: Infinity });
  return report.trim().split("\n").map(JSON.parse).findLast(({ executable }) => executable).executable;
}

/** The command that the page shows for a downloaded image, as a list of words. */
export function commandFor(name, port) {
  const output = execFileSync((program ??= build()), ["command", name], { encoding: "utf8" });
  return output.trim().replace("PORT", port).split(" ").slice(1);
}

/** Opening a port asserts both lines, and closing it drops them, RTS first. */
async function setBoth(board, level) {
  await board.setSignals({ requestToSend: false });
  await board.setSignals({ dataTerminalReady: level, requestToSend: level });
}

async function read(board, timeout) {
  const deadline = board.nowMs + timeout;
  let bytes = board.read();
  while (bytes.length === 0 && board.nowMs < deadline) {
    await board.run(STEP_MS);
    bytes = board.read();
  }
  return bytes;
}

/** Gives whatever bytes the call returns. */
async function obey(board, result, verb, words) {
  const [argument] = words;
  if (verb === "read") {
    const bytes = await read(board, Number(argument));
    result.wireBytes += bytes.length;
    return bytes;
  }
  if (verb === "write") {
    board.write(Buffer.from(argument, "hex"));
    result.wireBytes += argument.length / 2;
    result.requests++;
  }
  if (verb === "open") {
    board.read();
    board.baudRate = Number(argument);
  }
  if (verb === "open" || verb === "close") await setBoth(board, verb === "open");
  if (verb === "signals") {
    const levels = words.flatMap((level, index) => (level === "-" ? [] : [[LINES[index], level === "true"]]));
    await board.setSignals(Object.fromEntries(levels));
  }
  if (verb === "sleep") await board.run(Number(argument));
  return [];
}

/**
 * @param {object} [hooks]
 * @param {(progress: string) => boolean} [hooks.unplugAt] Pulls the cable out when it gives true.
 * @param {(progress: string) => void} [hooks.onProgress]
 */
export async function runFlasher(board, words, { unplugAt, onProgress } = {}) {
  const child = spawn((program ??= build()), words, { stdio: ["pipe", "pipe", "inherit"] });
  const result = { progress: [], wireBytes: 0, requests: 0 };
  const start = board.nowMs;
  let isUnplugged = false;
  try {
    for await (const line of readline.createInterface(child.stdout)) {
      const [verb, ...rest] = line.split(" ");
      if (verb === "outcome") {
        return { ...result, outcome: rest.join(" "), ms: board.nowMs - start };
      } else if (verb === "image" || verb === "file") {
        result[verb] = Buffer.from(rest[0], "hex");
      } else if (verb === "progress") {
        result.progress.push(rest[0]);
        onProgress?.(rest[0]);
        isUnplugged ||= unplugAt?.(rest[0]);
      } else if (isUnplugged) {
        child.stdin.write("lost\n");
      } else {
        const bytes = await obey(board, result, verb, rest);
        child.stdin.write(`${Math.floor(board.nowMs)} ${Buffer.from(bytes).toString("hex")}\n`);
      }
    }
    throw new Error("the flasher stopped with no outcome");
  } finally {
    child.kill();
  }
}

/**
 * @param {{ name: string, path: string }} file
 * @param {{ seed?: number, hello?: Buffer }} [options] The seed goes into the settings block, which is
 *   otherwise left as it is. Also takes the hooks of `runFlasher`.
 */
export function install(board, { name, path }, { seed = "-", hello, ...hooks } = {}) {
  return runFlasher(board, ["install", name, path, String(seed), hello?.toString("hex") ?? "-"], hooks);
}

/** Probes a running firmware, and gives the body of its hello. */
export async function askHello(board) {
  let heard = "";
  for (let tries = 0; tries < 100; tries++) {
    board.write([0xff, 0xf0]);
    await board.run(25);
    heard += Buffer.from(board.read()).toString("latin1");
    const hello = bodyOf(0x11, heard);
    if (hello) return hello;
  }
  throw new Error("the firmware did not answer");
}
