// What a player waits for on the full page: the first key of a visit, and a step back in a replay.
import { scope } from "../browser/support/browser.mjs";
import { visit } from "../browser/support/site.mjs";
import { install, record } from "./support/in-page.mjs";
import { ms, printTable } from "./support/table.mjs";

const VISITS = 5;
const REPLAYS = [
  [{ edition: "esp32-joystick" }, 7200],
  [{ edition: "esp32-joystick" }, 72_000],
  [{ edition: "esp32-joystick", step: 3, "step-every": 0, "max-length": 200 }, 200_000],
  [{ edition: "classic", "cell-size": 2, "max-length": 50 }, 990_000],
  [{ edition: "r4-matrix", wrap: "no", "max-length": 10 }, 400_000],
];

const rows = [];

/** Each visit has a browser of its own, since a second page finds the sound device open already. */
async function firstKeyMs(prepare) {
  const run = scope();
  const { page, open, site } = await visit(run);
  await page.addInitScript(() => {
    const listen = window.addEventListener;
    window.addEventListener = (type, listener, options) => {
      const timed = (event) => {
        const start = performance.now();
        listener(event);
        // Yew renders in a microtask, which this one follows.
        queueMicrotask(() => (window.keyMs = (window.keyMs ?? 0) + performance.now() - start));
      };
      listen(type, type === "keydown" ? timed : listener, options);
    };
  });
  await prepare(page, open, site);
  // Nobody presses a key sooner than this.
  await page.waitForTimeout(700);
  await page.keyboard.press("ArrowRight");
  const time = await (await page.waitForFunction(() => window.keyMs)).jsonValue();
  await run.close();
  return time;
}

async function slowest(prepare) {
  const times = [];
  while (times.length < VISITS) times.push(await firstKeyMs(prepare));
  return Math.max(...times);
}

const ours = await slowest((_, open) => open());
const AUDIO_ON_A_KEY = "<!doctype html><script>window.addEventListener('keydown', () => new AudioContext())</script>";
const baseline = await slowest((page, _, site) => page.goto(site.page("audio.html", AUDIO_ON_A_KEY)));
rows.push([`The first key, slowest of ${VISITS} visits`, ms(ours), `${ms(baseline)} to start audio on a key`]);

/** Runs on the full page: the time to reach the end, and the 99th percentile of the steps back from it. */
async function stepBack() {
  const timed = async (act) => {
    const start = performance.now();
    act();
    // Yew renders in a microtask.
    await Promise.resolve();
    return performance.now() - start;
  };
  const slider = document.querySelector("[type=range]");
  slider.value = slider.max;
  const toEnd = await timed(() => slider.dispatchEvent(new Event("input", { bubbles: true })));
  const steps = [];
  while (steps.length < 500) steps.push(await timed(() => dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" }))));
  return { toEnd, step: steps.sort((a, b) => a - b)[494] };
}

const run = scope();
const { page, open, site } = await visit(run);
await page.addInitScript(install);
const blank = site.page("blank.html", '<!doctype html><script type="module" src="snakewire.js"></script><body>');
for (const [attributes, moves] of REPLAYS) {
  await page.goto(blank);
  await open(await page.evaluate(record, [attributes, moves]));
  const { toEnd, step } = await page.evaluate(stepBack);
  const name = `A step back, \`${new URLSearchParams(attributes)}\`, ${moves.toLocaleString("en")} moves`;
  rows.push([name, ms(step), `${ms(toEnd)} from the first move`]);
}
await run.close();
printTable("Playing", rows);
