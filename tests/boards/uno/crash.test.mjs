import assert from "node:assert/strict";
import { test } from "node:test";

import { MATRIX, noise } from "../suite/pictures.mjs";
import { connect } from "./desk.mjs";

for (const bootLoader of ["optiboot", "old-nano"]) {
  test(`a board with the ${bootLoader} boot loader starts again when its loop hangs, and falls silent`, () => {
    const desk = connect({ bootLoader });
    const { board, mirror } = desk;
    const frame = noise(MATRIX, 1);
    desk.show(frame);
    mirror.play(1000, 2000, board.nowMs);
    desk.run(10);
    board.hang();
    const heard = desk.heard.length;
    desk.until(() => desk.heard.includes("~\x11", heard), 1100);
    const restartedMs = board.nowMs;
    desk.until(() => mirror.isShown && desk.isShowing(frame), 250);
    desk.run(50);
    assert.ok(board.tones().every(({ startMs, ms }) => startMs + ms < restartedMs));
  });
}
