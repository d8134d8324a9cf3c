import { testBestScore } from "../suite/best-score.mjs";
import { testBoard } from "../suite/suite.mjs";
import { UnoR4 } from "./uno-r4.mjs";

testBoard("uno-r4", (options) => new UnoR4(options));
testBestScore("uno-r4", UnoR4, 2048, 1024);
