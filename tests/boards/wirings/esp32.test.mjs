import { Esp32 } from "../esp32/esp32.mjs";
import { testBuilds, testRandomWirings } from "./wirings.mjs";

testBuilds("esp32", Esp32);
testRandomWirings("esp32", () => new Esp32());
