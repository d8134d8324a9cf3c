// The release site in headless Chromium: downloads, time on the main thread, the clock and the API.
import { scope } from "../browser/support/browser.mjs";
import { embedDownload, pageDownload, total } from "../browser/support/download.mjs";
import { visit } from "../browser/support/site.mjs";
import * as inPage from "./browser/in-page.mjs";
import { goal, printTable } from "./support/table.mjs";

const run = scope();
const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const ms = (time) => `${time.toPrecision(time < 100 ? 2 : 3)} ms`;

const [embed, whole] = [await embedDownload(run), await pageDownload(run)];
await run.close();
const { page, context, site } = await visit(run, { deviceScaleFactor: 2, viewport: { width: 1200, height: 1100 } });
const blank = site.page("blank.html", '<!doctype html><script type="module" src="snakewire.js"></script><body>');
await context.addInitScript(inPage.install);

async function fresh(measure, argument) {
  await page.goto(blank);
  return page.evaluate(measure, argument);
}

/** Everything that the main thread does meanwhile: script, style, layout and painting. */
async function mainThreadMs(work) {
  const devTools = await context.newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busy();
  await page.evaluate(work);
  return ((await busy()) - before) * 1000;
}

const goals = [
  ["Embed, gzipped, until the game shows", kb(total(embed)), "94 KB for Wokwi's part pictures (published)", goal("at most 90 KB", total(embed) <= 90_000)],
  ["Its loader", kb(embed["snakewire.js"]), "", goal("at most 2 KB", embed["snakewire.js"] <= 2000)],
  ["Whole page, gzipped, until the game shows", kb(total(whole)), "248 KB for Wokwi's parts, ESP Web Tools and avrgirl (published)", goal("at most 160 KB", total(whole) <= 160_000)],
];
for (const edition of ["classic", "esp32-joystick"]) {
  const width = await fresh(inPage.largeGame, { ...inPage.STEADY, edition });
  const ours = await mainThreadMs(() => window.bench.moves(document.querySelector("snake-game"), 300));
  const baseline = await mainThreadMs(inPage.repaintEveryPixel);
  goals.push([`Main thread a move, ${edition}, ${width} CSS pixels at ratio 2`, ms(ours / 300), `${ms(baseline / 300)} repainting every pixel`, goal("5 times less, under 1 ms", ours < 300 && 5 * ours <= baseline)]);
}
goals.push(["The floor: a timer that paints one square", ms((await mainThreadMs(inPage.paintOneSquare)) / 300), "", ""]);
const clock = await fresh(inPage.clock, { ...inPage.STEADY, edition: "classic" });
goals.push(
  ["Clock drift over 1,000 moves of 20 ms", `${clock.ours.toFixed(2)} %`, `${clock.chained.toFixed(2)} % with chained timers`, goal("under 0.5 %", Math.abs(clock.ours) < 0.5)],
  ["Shortest wait after a stall of 500 ms", ms(clock.shortest), "20 ms when steady", goal("no burst", clock.shortest > 10)],
);
printTable("In the browser", goals);

const growth = [];
const small = await fresh(inPage.members, [{ edition: "uno-wrap", "max-length": 3 }, 3]);
const large = await fresh(inPage.members, [{ "cell-size": 2 }, 1400]);
const names = { step: "`step()`", state: "`state`", frame: "`frame`", input: "`input()`", start: "`start()`", rule: "A rules change" };
for (const [member, name] of Object.entries(names)) {
  growth.push([`${name}, 1,400 segments on 128x64`, ms(large[member]), `${ms(small[member])} for 3 on 8x8`, ""]);
}
const [short, long] = [await fresh(inPage.seek, 1000), await fresh(inPage.seek, 100_000)];
growth.push(
  [`Opening a replay of 100,000 moves (${long.characters} characters)`, ms(long.open), `${ms(short.open)} for 1,000`, ""],
  ["Its slowest seek", ms(long.back), `${ms(short.back)} for 1,000`, ""],
);
const one = await fresh(inPage.crowd, 1);
for (const count of [20, 200]) {
  const { first, all } = await fresh(inPage.crowd, count);
  growth.push([`${count} embeds: the first shows; all forced to load`, `${ms(first)}; ${ms(all)}`, `${ms(one.first)} for one`, ""]);
}
printTable("Large beside small", growth);
await run.close();
