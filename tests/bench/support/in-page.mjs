// The parts of the browser benchmark that run in the page.

/** Adds `window.bench`, with what the other functions here share. */
export function install() {
  window.bench = {
    /** A loaded element that is in view. */
    async element(attributes, style = "") {
      const game = document.createElement("snake-game");
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      game.style.cssText = style;
      document.body.replaceChildren(game);
      await game.ready;
      while (!game.shadowRoot.querySelector("canvas")) await new Promise(requestAnimationFrame);
      await new Promise((seen) => new IntersectionObserver(seen).observe(game));
      return game;
    },
    /** Mean milliseconds a call. */
    time(count, call) {
      const start = performance.now();
      for (let index = 0; index < count; index++) call(index);
      return (performance.now() - start) / count;
    },
    /** Resolves with the time of each of the next moves. */
    moves(game, count) {
      const times = [];
      return new Promise((done) => {
        game.addEventListener("snake-move", function note() {
          if (times.push(performance.now()) < count) return;
          game.removeEventListener("snake-move", note);
          done(times);
        });
      });
    },
  };
}

/** A game that plays itself at 50 moves a second. */
export const STEADY = { autopilot: "", speed: 20, "speed-up": 0, sound: "no" };

/** Sets up a game whose canvas is 1,024 CSS pixels wide, and keeps some of its frames. */
export async function largeGame(attributes) {
  const game = await window.bench.element(attributes, "width:1110px;--snake-height:1000px");
  game.start({ manual: true, seed: 1 });
  window.pictures = Array.from({ length: 300 }, () => (game.step(), game.frame.pixels));
  game.start({ seed: 1 });
  return game.shadowRoot.querySelector("canvas").getBoundingClientRect().width;
}

/** The baseline: the same frames at the same pace, with every pixel painted each time. */
export async function repaintEveryPixel() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2048, height: 1024 });
  canvas.style.width = "1024px";
  document.body.replaceChildren(canvas);
  const context = canvas.getContext("2d");
  for (const pixels of window.pictures) {
    pixels.forEach((lit, at) => {
      context.fillStyle = lit ? "#6fdcff" : "#000";
      context.fillRect((at % 128) * 16, (at >> 7) * 16, 16, 16);
    });
    await new Promise((later) => setTimeout(later, 20));
  }
}

/** The floor: no game at all, only a timer that paints one square and clears another. */
export async function paintOneSquare() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2048, height: 1024 });
  canvas.style.width = "1024px";
  document.body.replaceChildren(canvas);
  const context = canvas.getContext("2d", { desynchronized: true });
  for (let move = 0; move < window.pictures.length; move++) {
    context.fillRect((move % 32) * 64, 512, 64, 64);
    context.clearRect(((move + 30) % 32) * 64, 512, 64, 64);
    await new Promise((later) => setTimeout(later, 20));
  }
}

/** The clock's drift in percent, and the shortest wait after the page has been stalled for 500 ms. */
export async function clock(attributes) {
  const game = await window.bench.element(attributes);
  const times = await window.bench.moves(game, 1001);
  for (const end = performance.now() + 500; performance.now() < end; );
  const after = await window.bench.moves(game, 5);
  const chain = [];
  while (chain.push(performance.now()) <= 1000) await new Promise((later) => setTimeout(later, 20));
  const drift = (series) => (series[1000] - series[0] - 20_000) / 200;
  return { ours: drift(times), chained: drift(chain), shortest: Math.min(...after.slice(1).map((at, index) => at - after[index])) };
}

/** Milliseconds for each member, with the autopilot's snake grown to `length`. */
export async function members([attributes, length]) {
  const { element, time } = window.bench;
  const game = await element({ ...attributes, autopilot: "" });
  game.start({ manual: true, seed: 1 });
  let score = 0;
  game.addEventListener("snake-food", () => score++);
  for (const first = game.state.snake.length; first + score < length; ) game.step();
  return {
    step: time(300, () => game.step()),
    state: time(300, () => game.state),
    frame: time(300, () => game.frame),
    input: time(300, () => game.input("up")),
    start: time(300, () => game.start({ manual: true })),
    rule: time(100, (index) => (game.setAttribute("speed", 300 + index), game.frame)),
  };
}

/** Milliseconds to open a replay of so many moves, and for the slowest seek: back from its end by one. */
export async function seek(moves) {
  const { element, time } = window.bench;
  const played = await element({ autopilot: "", "max-length": 40 });
  played.start({ manual: true, seed: 1 });
  time(moves, () => played.step());
  for (played.input("up"); !played.state.over; ) played.step();
  await new Promise(requestAnimationFrame);
  const { hash } = played.shadowRoot.querySelector(".caption a");
  const open = time(1, () => (played.setAttribute("replay", hash), played.frame));
  let slider;
  while (!(slider = played.shadowRoot.querySelector("[type=range]"))) await new Promise(requestAnimationFrame);
  const back = time(10, (index) => {
    slider.value = moves - index;
    slider.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  });
  return { open, back, characters: hash.length };
}

/** Milliseconds until the first of `count` elements shows, and until all have been made to load. */
export async function crowd(count) {
  const start = performance.now();
  document.body.innerHTML = "<snake-game></snake-game>".repeat(count);
  const games = [...document.body.children];
  const shown = async (game) => {
    while (!game.shadowRoot.querySelector("canvas")) await new Promise((later) => setTimeout(later));
  };
  await shown(games[0]);
  const first = performance.now() - start;
  await Promise.all(games.map((game) => game.ready));
  await shown(games.at(-1));
  await new Promise(requestAnimationFrame);
  return { first, all: performance.now() - start };
}
