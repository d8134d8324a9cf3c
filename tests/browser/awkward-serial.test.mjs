// Connecting at awkward moments, and to ports that misbehave.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Esp32 } from "../boards/esp32/esp32.mjs";
import { Uno } from "../boards/uno/uno.mjs";
import { plugIn } from "./support/board-on-port.mjs";
import { visit } from "./support/site.mjs";
import { CH340, UNO_R3 } from "./support/virtual-port.mjs";
import { eventually } from "./support/wait.mjs";

const ARTICLE = `<!doctype html><script type="module" src="snakewire.js"></script>
  <snake-game edition="uno-wrap" manual></snake-game>`;

/** An article with a board on its first port. The page gets `game`, `port`, `states` and `ending`. */
async function article(t, devices = [UNO_R3], board = new Uno()) {
  const browser = await visit(t, { devices });
  await plugIn(t, browser, board);
  await Promise.all(browser.ports.slice(1).map((port) => port.unplug()));
  await browser.page.goto(browser.site.page("article.html", ARTICLE));
  await browser.page.evaluate(async () => {
    const game = document.querySelector("snake-game");
    await game.ready;
    const [[port], states] = [await navigator.serial.getPorts(), []];
    game.addEventListener("snake-connection", ({ detail }) => states.push(detail.state));
    const ending = (promise) => promise.then(() => "resolved", (error) => error.message);
    Object.assign(window, { game, port, states, ending });
  });
  return browser;
}

/** Connects with a chooser that stays up until `window.chooser` is resolved or rejected. */
function openChooser(page) {
  return page.evaluate(async () => {
    const shown = Promise.withResolvers();
    window.chooser = Promise.withResolvers();
    navigator.serial.requestPort = () => (shown.resolve(), window.chooser.promise);
    window.asking = window.ending(window.game.connect());
    await shown.promise;
  });
}

test("a disconnect in the same tick as its connect leaves the port closed", async (t) => {
  const { page, port } = await article(t);
  const ending = await page.evaluate(async () => {
    const connecting = window.ending(window.game.connect(window.port));
    await window.game.disconnect();
    return connecting;
  });
  assert.deepEqual([ending, port.isOpen], ["No board is connected.", false]);
});

test("a port chosen after a disconnect, or after the game's removal, is not opened", async (t) => {
  const { page, port } = await article(t);
  for (const leave of [() => window.game.disconnect(), () => window.game.remove()]) {
    await openChooser(page);
    await page.evaluate(leave);
    assert.equal(
      await page.evaluate(() => (window.chooser.resolve(window.port), window.asking)),
      "No board is connected.",
    );
  }
  assert.deepEqual(port.baudRates, []);
});

test("two connects at once share one opening, and a chooser dismissed afterwards changes nothing", async (t) => {
  const { page, port } = await article(t);
  await openChooser(page);
  const states = await page.evaluate(async () => {
    const { game, port, chooser, asking, states } = window;
    await Promise.all([game.connect(port), game.connect(port)]);
    chooser.reject(new DOMException("No port selected by the user.", "NotFoundError"));
    await asking;
    return states;
  });
  assert.deepEqual([states.includes("failed"), port.baudRates], [false, [115_200]]);
});

test("a disconnect while the port opens leaves it closed", async (t) => {
  const { page } = await article(t);
  const outcome = await page.evaluate(async () => {
    const { game, port, ending } = window;
    const leaving = new Promise((left) =>
      game.addEventListener("snake-connection", () => left(game.disconnect()), { once: true }),
    );
    const [words] = await Promise.all([ending(game.connect(port)), leaving]);
    return [words, port.writable];
  });
  assert.deepEqual(outcome, ["No board is connected.", null]);
});

test("a port that the author has opened is opened afresh, unless the author is reading it", async (t) => {
  const { page, port } = await article(t);
  const [reading, idle] = await page.evaluate(async () => {
    const { game, port, ending } = window;
    await port.open({ baudRate: 9600 });
    const reader = port.readable.getReader();
    const reading = await ending(game.connect(port));
    while (!game.shadowRoot.textContent.includes("dialout")) await new Promise(requestAnimationFrame);
    reader.releaseLock();
    return [reading, await ending(game.connect(port))];
  });
  assert.match(reading, /would not open/);
  assert.deepEqual([idle, port.baudRates], ["resolved", [9600, 115_200]]);
});

test("a bare stand-in for a port mirrors through errored streams, and is closed unlocked", async (t) => {
  const { page } = await article(t);
  const outcome = await page.evaluate(async () => {
    const { game, port, states } = window;
    await port.open({ baudRate: 115_200 });
    const [reader, writer, counts] = [port.readable.getReader(), port.writable.getWriter(), { reads: 0, writes: 0 }];
    let incoming, locks;
    const renewReadable = () =>
      (standIn.readable = new ReadableStream({
        start: (controller) => (incoming = controller),
        cancel: () => (incoming = null),
      }));
    const renewWritable = () => (standIn.writable = new WritableStream({ write }));
    function write(bytes) {
      if (counts.writes++ !== 1) return writer.write(bytes);
      renewWritable();
      throw new DOMException("A system error.", "UnknownError");
    }
    const standIn = {
      open: () => [renewReadable(), renewWritable()],
      close: () => (locks = [standIn.readable.locked, standIn.writable.locked]),
    };
    (async () => {
      for (;;) {
        const { value } = await reader.read();
        if (counts.reads++ % 9 === 0 && incoming) {
          incoming.error(new DOMException("A line error.", "BreakError"));
          renewReadable();
        }
        incoming?.enqueue(value);
      }
    })();
    await game.connect(standIn);
    while (counts.reads < 20) await new Promise((later) => setTimeout(later, 20));
    await game.disconnect();
    return [states.includes("failed"), states.at(-1), locks];
  });
  assert.deepEqual(outcome, [false, "disconnected", [false, false]]);
});

test("a disconnect frees the port of a board that has stopped reading, and it connects again", async (t) => {
  const { page, port } = await article(t);
  await page.evaluate(() => window.game.connect(window.port));
  port.setFrozen(true);
  const isFree = await page.evaluate(async () => {
    const { game, port } = window;
    // More than the system holds, so that the rest stays in the browser and cannot be drained.
    const writer = port.writable.getWriter();
    writer.write(new Uint8Array(21_000)).catch(() => {});
    writer.releaseLock();
    await game.disconnect();
    return port.writable === null;
  });
  assert.ok(isFree);
  await port.unplug();
  await port.replug();
  await eventually(() => page.evaluate(async () => window.game.connect((await navigator.serial.getPorts())[0])));
});

test("a port that has gone before it opens is called unplugged, not busy", async (t) => {
  const { page, port } = await article(t);
  await port.unplug();
  await page.waitForFunction(() => !window.port.connected);
  assert.match(await page.evaluate(() => window.ending(window.game.connect(window.port))), /unplugged/);
  await port.replug();
  await page.waitForFunction(() => window.states.at(-1) === "connected");
});

test("after an unplug, some other device's arrival does not open the board's twin", async (t) => {
  const { page, ports } = await article(t, [CH340, { ...CH340, serial_number: "PRINTER" }, UNO_R3]);
  await page.evaluate(() => window.game.connect(window.port));
  await ports[1].replug();
  await eventually(async () =>
    assert.equal(await page.evaluate(async () => (await navigator.serial.getPorts()).length), 2),
  );
  await ports[0].unplug();
  await page.waitForFunction(() => window.states.at(-1) === "lost" && !window.port.writable);
  await page.getByRole("button", { name: "Reconnect" }).waitFor();
  await page.evaluate(
    () => void (window.arrival = new Promise((heard) => navigator.serial.addEventListener("connect", heard))),
  );
  await ports[2].replug();
  const state = await page.evaluate(async () => {
    await window.arrival;
    // Twice as many turns as the page would take to open it.
    for (let turns = 0; turns < 4; turns++) await navigator.serial.getPorts();
    return window.states.at(-1);
  });
  assert.equal(state, "lost");
});

test("an ESP32 that opening leaves in its loader is reset, through a driver that holds RTS back", async (t) => {
  const esp32 = new Esp32();
  const [setSignals, lines] = [esp32.setSignals.bind(esp32), {}];
  // Windows' usbser.sys passes a change of RTS on only when DTR is next set.
  esp32.setSignals = (change) => {
    Object.assign(lines, change);
    if (change.requestToSend === undefined) setSignals(lines);
  };
  const { page, port } = await article(t, [CH340], esp32);
  port.once("signals", () => {
    esp32.setButton("boot", true);
    esp32.reset();
    esp32.setButton("boot", false);
  });
  assert.equal(await page.evaluate(() => window.ending(window.game.connect(window.port))), "resolved");
  assert.deepEqual(lines, { dataTerminalReady: true, requestToSend: true });
});
