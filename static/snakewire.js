// Defines <snake-game>. It only reserves the space: the game is loaded when one is first needed.

/** @typedef {import("./embed.js").EmbeddedGame} Game */

const frameStyle = new CSSStyleSheet();
const playerStyle = new CSSStyleSheet();
frameStyle.replaceSync(
  ":host{display:block}:host([hidden]){display:none}" +
    "div.snakewire{direction:ltr;display:block;height:var(--snake-height,var(--height));" +
    "border-radius:var(--snake-radius,12px);overflow:clip;color-scheme:inherit;" +
    // A page may well have properties of these names too.
    "--pad:initial;--panel:initial;--rows:initial;--dot:initial;--mark-size:initial}" +
    "div.snakewire:where(*)>p{padding:20px;overflow-wrap:anywhere}" +
    "@layer{.snakewire{all:initial;visibility:inherit}}",
);

/** @type {Promise<typeof import("./embed.js")> | undefined} */
let download;

async function loadGame() {
  const wasm = fetch(new URL("./embed_bg.wasm", import.meta.url));
  const [module] = await Promise.all([import("./embed.js"), wasm]);
  await module.default({ module_or_path: wasm });
  playerStyle.replaceSync(module.styles());
  return module;
}

/**
 * The full page's folder, from the `site` attribute. Undefined if that is no web address.
 * @param {string} [text]
 */
function siteAt(text = "") {
  if (!text.trim()) {
    // A bundler renames or moves the game's files, and leaves the page behind.
    const folder = import.meta.url.replace(/\/[^/?]*(\?.*)?$/, "/");
    return new URL("./embed_bg.wasm", import.meta.url).href === `${folder}embed_bg.wasm` ? folder : "";
  }
  const url = /^\s*(https?:|[./])/i.test(text) ? URL.parse(text, document.baseURI) : null;
  return url ? url.origin + url.pathname.replace(/\/?(index\.html)?$/, "/") : undefined;
}

/**
 * The games of the last few elements removed, in case a page puts one back. Older ones are freed.
 * @type {Set<{game?: Game}>}
 */
const parked = new Set();
const MOST_PARKED = 8;

/**
 * Passes a game's events on, without keeping an element alive that the page has let go.
 * @param {WeakRef<Element>} element
 */
const weakly = (element) => (/** @type {Event} */ event) => element.deref()?.dispatchEvent(event);

const approaching = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      // The element shows its own fallback if this fails.
      if (isIntersecting) /** @type {SnakeGame} */ (target).ready.catch(() => {});
    }
  },
  { rootMargin: "200px" },
);

export class SnakeGame extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  #root = document.createElement("div");
  #message = document.createElement("p");
  #changes = new MutationObserver(() => this.#update());
  /** @type {{game?: Game}} */
  #held = {};
  /** @type {typeof import("./embed.js") | undefined} */
  #module;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {string | undefined} */
  #problem;

  constructor() {
    super();
    this.#root.className = "snakewire";
    this.#message.role = "alert";
    this.#shadow.adoptedStyleSheets = [frameStyle, playerStyle];
    this.#shadow.append(this.#root);
    this.#changes.observe(this, { attributes: true });
    // Keys meant for a button or a panel must not set off the page's shortcuts.
    for (const type of ["keydown", "keyup", "keypress"]) {
      this.#shadow.addEventListener(type, (event) => {
        const isOurs = /** @type {Element} */ (event.target).closest("a,button,input,.panel");
        if (isOurs && !/Tab|Escape/.test(/** @type {KeyboardEvent} */ (event).key)) event.stopPropagation();
      });
    }
  }

  connectedCallback() {
    parked.delete(this.#held);
    approaching.observe(this);
    this.#update();
  }

  disconnectedCallback() {
    approaching.unobserve(this);
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.#held.game) return;
      this.#held.game.unmount();
      parked.add(this.#held);
      if (parked.size > MOST_PARKED) {
        const [oldest] = parked;
        parked.delete(oldest);
        oldest.game?.free();
        oldest.game = undefined;
      }
    });
  }

  get ready() {
    return (this.#ready ??= (download ??= loadGame()).then(
      (module) => {
        this.#module = module;
        if (this.isConnected) this.#update();
      },
      (error) => {
        download = undefined;
        const fallback = document.createElement("slot");
        fallback.textContent = "The game could not load. Reload the page to try again.";
        this.#root.replaceWith(fallback);
        throw error;
      },
    ));
  }

  /** @param {unknown} [options] */
  start(options) {
    this.#game().start(options);
  }

  /** @param {string} name */
  input(name) {
    this.#game().input(String(name));
  }

  step() {
    this.#game().step();
  }

  get state() {
    return this.#game().state();
  }

  get frame() {
    return this.#game().frame();
  }

  /** @param {SerialPort} [port] */
  async connect(port) {
    if (port != null && !port.open) throw new Error("connect takes a SerialPort, or nothing.");
    await this.ready;
    await this.#game().connect(port);
  }

  async disconnect() {
    // A connect that is still waiting for the game goes first.
    await this.#ready?.catch(() => {});
    await this.#held.game?.disconnect();
  }

  /** The game as the attributes now stand. */
  #game() {
    if (this.#changes.takeRecords().length || !this.#held.game) this.#update();
    if (this.#problem || !this.#held.game) {
      throw new Error(this.#problem ?? "The game has not loaded yet. Await its ready promise first.");
    }
    return this.#held.game;
  }

  #update() {
    this.#changes.takeRecords();
    const pairs = [...this.attributes].map(({ name, value }) => [name.replace(/^data-/, ""), value]);
    const given = Object.fromEntries(pairs);
    const shows = (/** @type {string} */ part) => !/^\W*(no?|off|false|0)\W*$/i.test(given[part]);
    const panels = ["wiring", "rules", "inspector"].filter((part) => part in given && shows(part));
    // The height depends on the attributes alone, so nothing moves when the game arrives.
    const height = 372 + (shows("controls") ? 128 : 0) + 280 * panels.length;
    this.#root.style.setProperty("--height", `${height}px`);
    if (!this.#module) return;

    const game = (this.#held.game ??= new this.#module.EmbeddedGame(weakly(new WeakRef(this))));
    const site = siteAt(given.site);
    this.#problem = game.configure(pairs);
    if (site === undefined) {
      this.#problem = `site="${given.site.slice(0, 40)}" does not work. Use an address that starts with https:// or /.`;
    }
    if (this.#problem) {
      game.unmount();
      this.#message.textContent = `Snakewire: ${this.#problem}`;
      this.#root.append(this.#message);
    } else if (this.isConnected) {
      this.#message.remove();
      game.mount(this.#root, site || undefined);
    }
  }
}

// Two articles on one page may each bring the script.
if (!customElements.get("snake-game")) customElements.define("snake-game", SnakeGame);
