// Fetches the game, once for all the elements on a page.

/** @typedef {typeof import("./embed.js")} GameModule */

/** @type {Promise<GameModule> | undefined} */
let download;

/**
 * @param {Promise<GameModule>} script
 * @param {URL | string} wasmAddress
 */
async function start(script, wasmAddress) {
  const wasm = fetch(wasmAddress);
  const [module] = await Promise.all([script, wasm]);
  await module.default({ module_or_path: wasm });
  return module;
}

/**
 * The game's files lie beside this script. If they do not, because a speed plug-in has copied the
 * script elsewhere, or if the first try failed, they are asked for afresh at `site`.
 * @param {string | undefined} site
 */
export function loadGame(site) {
  download ??= start(import("./embed.js"), new URL("./embed_bg.wasm", import.meta.url))
    .catch((error) => {
      if (!site) throw error;
      // A browser remembers a failed import by its address.
      const script = import(/* @vite-ignore */ /* webpackIgnore: true */ `${site}embed.js?${Date.now()}`);
      return start(script, `${site}embed_bg.wasm`);
    })
    .catch((error) => {
      download = undefined;
      throw error;
    });
  return download;
}

/**
 * The full page's folder, from the `site` attribute: empty if there is no such page, and undefined
 * if the text is no web address.
 * @param {string} [text]
 */
export function siteAt(text = "") {
  const address = text.replace(/^[\s“”„″]+|[\s“”″]+$/g, "");
  if (!address) {
    // A bundler renames or moves the game's files, and leaves the page behind.
    const folder = import.meta.url.replace(/\/[^/?]*(\?.*)?$/, "/");
    return new URL("./embed_bg.wasm", import.meta.url).href === `${folder}embed_bg.wasm` ? folder : "";
  }
  if (!/^(https?:|[./])/i.test(address) || !URL.canParse(address, document.baseURI)) return undefined;
  const { origin, pathname } = new URL(address, document.baseURI);
  return origin + pathname.replace(/\/?(index\.html)?$/, "/");
}
