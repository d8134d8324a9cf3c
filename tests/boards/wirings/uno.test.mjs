import { Uno } from "../uno/uno.mjs";
import { testBuilds, testRandomWirings } from "./wirings.mjs";

testBuilds("uno", Uno);
testRandomWirings("uno", () => new Uno());
