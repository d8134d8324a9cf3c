import { Esp32 } from "../esp32/esp32.mjs";
import { testBuilds, testRandomWirings, testSurvey } from "./wirings.mjs";

testBuilds("esp32", Esp32);
testSurvey("esp32", (options) => new Esp32(options));
testRandomWirings("esp32", () => new Esp32());
