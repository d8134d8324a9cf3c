import { UnoR4 } from "../uno-r4/uno-r4.mjs";
import { testBuilds, testRandomWirings, testSurvey } from "./wirings.mjs";

testBuilds("uno-r4", UnoR4);
testSurvey("uno-r4", (options) => new UnoR4(options));
testRandomWirings("uno-r4", () => new UnoR4());
