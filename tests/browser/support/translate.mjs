/** Runs in the page. It does what a translator does, swapping each text node for an element, but keeps the words. */
export function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement.closest("font,script,style,textarea,[translate=no]")) continue;
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}
