// The shipped Uno image beside a sketch that is sent raw frames, in emulated time, at 115200 baud
// with I2C at 400 kHz. An argument changes the number of resets, which take the longest.
import * as measures from "../boards/uno/measures.mjs";
import { resetInMidStream } from "../boards/uno/resets.mjs";
import { goal, printTable } from "./support/table.mjs";
import { rawMatrixMs, rawOled } from "./uno/baseline.mjs";

const RESETS = Number(process.argv[2] ?? 1000);
const ms = (value) => `${value.toFixed(2)} ms`;
const seconds = (value) => `${(value / 1000).toFixed(2)} s`;
const raw = rawOled();
const [rows, byKind] = [[], []];

for (const edition of ["classic", "esp32-buttons", "esp32-joystick"]) {
  const { all, ...kinds } = measures.measureEdition(edition);
  const isQuick = ({ meanMs, p99Ms }) => meanMs <= 3 && p99Ms <= 6;
  const times = ({ meanMs, p99Ms }) => `${ms(meanMs)}, ${ms(p99Ms)}`;
  rows.push(
    [`Bytes a move, \`${edition}\``, all.bytes.toFixed(1), `${raw.bytes} raw`, goal("at most 16", all.bytes <= 16)],
    [
      `First byte to last pixel, \`${edition}\`: mean, 99th percentile`,
      times(all),
      `${ms(raw.latencyMs)} raw`,
      goal("at most 3 ms, 6 ms", isQuick(all)),
    ],
  );
  for (const [kind, game] of Object.entries(kinds)) {
    const verdict = goal("16, 3 ms, 6 ms", game.bytes <= 16 && isQuick(game));
    byKind.push([
      `\`${edition}\`, ${kind}, ${game.moves} moves`,
      `${game.bytes.toFixed(1)}, ${times(game)}`,
      "",
      verdict,
    ]);
  }
}
const matrixMs = rawMatrixMs();
for (const edition of ["uno-wrap", "uno-walls"]) {
  const { meanMs } = measures.measureEdition(edition).all;
  const verdict = goal("at most 1.5 ms", meanMs <= 1.5);
  rows.push([`First byte to last LED, \`${edition}\`: mean`, ms(meanMs), `${ms(matrixMs)} raw`, verdict]);
}

const rawRate = `${raw.perSecond.toFixed(1)} raw`;
const shownOf60 = measures.streamFrames(measures.gameFrames(300), 16).shown.length / 5;
rows.push([
  "Game frames shown of 60 a second, 16 ms of USB delay",
  `${shownOf60}`,
  rawRate,
  goal("all 60", shownOf60 === 60),
]);
for (const delayMs of [4, 16]) {
  const { shown, perSecond } = measures.streamFrames(measures.noiseFrames(300), delayMs);
  const worstLag = (frames) => Math.max(...frames.map(({ lagMs }) => lagMs));
  const [early, late] = [shown.slice(0, 10), shown.slice(-10)].map(worstLag);
  rows.push([
    `Frames of noise a second, ${delayMs} ms of USB delay`,
    `${perSecond.toFixed(1)}, lagging ${early.toFixed(0)} ms at first and ${late.toFixed(0)} ms after 5 s`,
    rawRate,
    // Frames are offered 17 ms apart, so the lag varies by that much.
    goal("at least 9.5, no growing lag", perSecond >= 9.5 && late <= early + 17),
  ]);
}

const pushMs = Math.max(...measures.stickLatencies(300));
const idle = measures.idleBytesPerSecond();
rows.push(
  ["Stick moved to report sent, worst of 300", ms(pushMs), "19 ms, Firmata's default", goal("at most 3 ms", pushMs <= 3)],
  ["Bytes a second at rest, both ways", idle.toFixed(0), "", goal("under 150", idle < 150)],
);
for (const [panel, onOled] of [["matrix", false], ["OLED", true]]) {
  const [probing, waiting] = [false, true].map((waits) => measures.firstFrameMs({ onOled, waits }));
  const verdict = goal("at most 0.7 s", probing <= 700);
  rows.push([`Port opened to first frame, ${panel}`, seconds(probing), `${seconds(waiting)} by waiting`, verdict]);
}
printTable("Mirroring on an Uno", rows);
printTable("Each kind of game on the OLED: bytes a move, mean time, 99th percentile", byKind);

// This throws at the first reset that does harm.
resetInMidStream(RESETS);
printTable("Resets", [["Resets in mid-stream that changed the flash", `0 of ${RESETS}`, "", goal("none", true)]]);
