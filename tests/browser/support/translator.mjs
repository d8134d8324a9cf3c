// Stands in for a browser's translator.

/** Swaps each of the page's text nodes for an element, as a translator does, but keeps the words. */
export const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font,script,style,textarea,[translate=no]")) continue;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
