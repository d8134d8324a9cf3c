// The shipped Uno image beside a sketch that is sent raw frames, in emulated time, at 115200 baud.
// An argument changes the number of resets, which take the longest.
import * as measures from "../boards/uno/measures.mjs";
import { resetInMidStream } from "../boards/uno/resets.mjs";
import { ms, printTable, seconds } from "./support/table.mjs";
import { rawMatrixMs, rawOled } from "./uno/baseline.mjs";

const RESETS = Number(process.argv[2] ?? 1000);
const raw = rawOled();

const moves = [
  ["classic"],
  ["esp32-buttons"],
  ["esp32-joystick"],
  ["esp32-buttons", { sda: 7, scl: 9 }],
  ["uno-wrap"],
  ["uno-wrap", { din: 4, clk: 17, cs: 9 }],
].map(([edition, pins]) => {
  const { short, long, random, recorded, all } = measures.measureEdition(edition, pins);
  const bytes = [short, long, random, recorded].map(({ bytes }) => bytes.toFixed(1));
  return [`\`${edition}\`${pins ? " on other pins" : ""}`, ...bytes, ms(all.meanMs), ms(all.p99Ms)];
});
moves.push(
  ["Raw frames, OLED", ...Array(4).fill(raw.bytes), ms(raw.latencyMs), ""],
  ["Raw frames, matrix", ...Array(4).fill(8), ms(rawMatrixMs()), ""],
);
printTable("A move", moves, ["Game", "Bytes: short", "long", "random", "recorded", "Mean time", "99th percentile"]);

const shownOf60 = measures.streamFrames(measures.gameFrames(300), 16).shown.length / 5;
const rows = [
  ["Game frames shown of 60 a second, 16 ms of USB delay", shownOf60, `${raw.perSecond.toFixed(1)} raw`],
  ["Stick moved to report sent, worst of 300", ms(Math.max(...measures.stickLatencies(300))), "19 ms, Firmata's default (quoted)"],
  ["Bytes a second at rest, both ways", measures.idleBytesPerSecond().toFixed(0), ""],
];
for (const [panel, onOled] of [["matrix", false], ["OLED", true]]) {
  const [probing, waiting] = [false, true].map((waits) => measures.firstFrameMs({ onOled, waits }));
  rows.push([`Port opened to first frame, ${panel}`, seconds(probing), `${seconds(waiting)} by waiting for the board to speak`]);
}
// This throws at the first reset that does harm.
resetInMidStream(RESETS);
rows.push(["Resets in mid-stream that changed the flash", `0 of ${RESETS}`, ""]);
printTable("The link", rows);
