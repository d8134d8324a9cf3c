import { testBestScore } from "../suite/best-score.mjs";
import { testBoard } from "../suite/suite.mjs";
import { Uno } from "./uno.mjs";

testBoard("uno", (options) => new Uno(options));
testBestScore("uno", Uno, 40, 8);
