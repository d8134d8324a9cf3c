import { UnoR4 } from "../uno-r4/uno-r4.mjs";
import { testBuilds, testRandomWirings } from "./wirings.mjs";

testBuilds("uno-r4", UnoR4);
testRandomWirings("uno-r4", () => new UnoR4());
