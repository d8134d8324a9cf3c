// tutorial.html: keeps the reader's own rules in the link that installs the game.

const install = /** @type {HTMLAnchorElement} */ (document.getElementById("install"));

document.addEventListener("snake-rules", (event) => {
  const { rules } = /** @type {CustomEvent} */ (event).detail;
  install.search = String(new URLSearchParams({ edition: "uno-wrap", ...rules }));
});
