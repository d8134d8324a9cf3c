// How fast the shipped image mirrors, in emulated time. The benchmark prints these figures, and
// speed.test.mjs keeps them from getting worse. They are the same on every run and every machine.
import { Mirror } from "../../../target/peer/peer.js";
import { seededRandom } from "../numbers.mjs";
import { MATRIX, OLED, noise, toPages } from "../suite/pictures.mjs";
import { textOf } from "../wirings/wirings.mjs";
import { connect, powerOn } from "./desk.mjs";
import { freshMoves, gamesOf } from "./games.mjs";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/**
 * Mirrors games with their tones. Gives, for each move, the bytes sent and, if it changed the
 * picture, the time from first byte to last pixel.
 */
function mirrorMoves(edition, games, pins) {
  const usual = edition.startsWith("uno") ? {} : { oled: {} };
  const desk = pins ? connect({ pins }, { pins: textOf({ pins }) }) : connect(usual);
  const { board, mirror } = desk;
  const random = seededRandom(2);
  const [bytes, latencies] = [[], []];
  for (const { engine, isMove } of games) {
    // Long enough for the link to fall quiet, and out of step with the board's chores.
    desk.run(3 + 4 * random());
    board.run(random());
    desk.sentBytes = 0;
    for (const { type, hz, ms } of engine.pollEvents()) if (type === "tone") mirror.play(hz, ms, board.nowMs);
    const ms = timeFrame(desk, engine.frame);
    if (isMove) bytes.push(desk.sentBytes);
    if (isMove && ms > 0) latencies.push(ms);
  }
  return { bytes, latencies };
}

/** The figures of each kind of game, and of `all` their moves together. `pins` are the display's. */
export function measureEdition(edition, pins = undefined) {
  const kinds = Object.entries(gamesOf(edition)).map(([kind, games]) => [kind, mirrorMoves(edition, games, pins)]);
  const all = (list) => kinds.flatMap(([, moves]) => moves[list]);
  const summary = ({ bytes, latencies }) => ({
    moves: bytes.length,
    bytes: mean(bytes),
    meanMs: mean(latencies),
    p99Ms: percentile(latencies, 0.99),
  });
  kinds.push(["all", { bytes: all("bytes"), latencies: all("latencies") }]);
  return Object.fromEntries(kinds.map(([kind, moves]) => [kind, summary(moves)]));
}

function timeFrame(desk, frame) {
  const { board } = desk;
  const panel = board.matrix ?? board.oled;
  const startMs = board.nowMs;
  let shownMs = desk.isShowing(frame) ? startMs : null;
  // A matrix also latches to refresh itself. An OLED is written only where it is wrong.
  panel.onChange = () => {
    if (board.oled || (shownMs === null && desk.isShowing(frame))) shownMs = board.nowMs;
  };
  desk.show(frame);
  panel.onChange = () => {};
  return shownMs - startMs;
}

/** The first position of `classic` and the moves after it, as pictures. */
export const gameFrames = (count) => Array.from(freshMoves("classic", "short", count), ({ engine }) => engine.frame);

export const noiseFrames = (count) => Array.from({ length: count }, (_, seed) => noise(OLED, seed));

/** Offers 60 frames a second to an OLED. For each that is shown whole: when, and how late. */
export function streamFrames(frames, usbDelayMs) {
  const desk = connect({ oled: {} });
  const { board, mirror } = desk;
  desk.show(frames[0]);
  desk.usbDelayMs = usbDelayMs;
  const waiting = new Map();
  const shown = [];
  board.oled.onChange = () => {
    const key = Buffer.from(board.oled.memory).toString("latin1");
    if (waiting.has(key)) shown.push({ atMs: board.nowMs, lagMs: board.nowMs - waiting.get(key) });
    waiting.delete(key);
  };
  const startMs = board.nowMs;
  frames.slice(1).forEach((frame, index) => {
    waiting.set(toPages(frame).toString("latin1"), board.nowMs);
    mirror.setFrame(frame);
    desk.run(startMs + ((index + 1) * 1000) / 60 - board.nowMs);
  });
  return { shown, perSecond: (1000 * (shown.length - 1)) / (shown.at(-1).atMs - shown[0].atMs) };
}

/** From each push or release, at a random moment, to the last byte of its report. */
export function stickLatencies(count) {
  const desk = connect();
  const random = seededRandom(3);
  return Array.from({ length: count }, (_, index) => {
    desk.stepMs = 1;
    desk.run(10 + 20 * random());
    desk.board.run(random());
    desk.stepMs = 0.02;
    const y = index % 2 ? 0.5 : 0;
    desk.board.setStick(0.5, y);
    return desk.until(() => desk.mirror.reading.y < 100 === (y === 0));
  });
}

/** Bytes a second, both ways together, while nothing happens. */
export function idleBytesPerSecond() {
  const desk = connect();
  [desk.heard, desk.sentBytes] = ["", 0];
  desk.run(3000);
  return (desk.heard.length + desk.sentBytes) / 3;
}

/** From opening the port, which resets the board into optiboot, to the first whole frame. */
export function firstFrameMs({ onOled = false, waits = false } = {}) {
  const desk = powerOn({ bootLoader: "optiboot", oled: onOled ? {} : undefined });
  const frame = onOled ? gameFrames(1)[0] : noise(MATRIX, 1);
  desk.run(50);
  const startMs = desk.board.nowMs;
  desk.board.setSignals({ dataTerminalReady: true });
  desk.heard = "";
  if (waits) desk.until(() => desk.heard.length > 0, 3000);
  desk.mirror = new Mirror(desk.board.nowMs);
  desk.mirror.setFrame(frame);
  desk.untilShowing(frame, 3000);
  return desk.board.nowMs - startMs;
}
