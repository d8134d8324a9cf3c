import { Uno } from "../uno/uno.mjs";
import { testBuilds, testRandomWirings, testSurvey } from "./wirings.mjs";

testBuilds("uno", Uno);
testSurvey("uno", (options) => new Uno(options));
testRandomWirings("uno", () => new Uno());
