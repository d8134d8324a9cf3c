// embed.html: hands the address's parameters to the element.

import "./snakewire.js";

const game = /** @type {import("./snakewire.js").SnakeGame} */ (document.querySelector("snake-game"));

function followAddress() {
  game.getAttributeNames().forEach((name) => game.removeAttribute(name));
  for (const part of [location.search, location.hash.slice(1)]) {
    // An editor may have escaped the address's ampersands once too often.
    for (const [name, value] of new URLSearchParams(part.replace(/&(amp;|#0*38;)+/g, "&"))) {
      // As data attributes, so that an address cannot set onclick or style.
      const attribute = `data-${name.replace(/[^a-z]/gi, "").toLowerCase()}`;
      // Nor may it make our links lead to another site.
      if (attribute !== "data-site") game.setAttribute(attribute, value);
    }
  }
  document.documentElement.style.colorScheme = game.getAttribute("data-theme")?.match(/light|dark/i)?.[0] ?? "";
}

followAddress();
// A frame has a `loading` attribute for putting this off. The element shows its own fallback.
game.ready.catch(() => {});
addEventListener("hashchange", followAddress);
