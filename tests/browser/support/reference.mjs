// The examples in docs/embedding.md.
import fs from "node:fs";

const text = fs.readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");

/** The heading of the section that each example is in, in order. */
export const sections = [];
const blocks = [];
let heading;
for (const [, title, code] of text.matchAll(/^#+ (.+)$|^```\w+\n([^]*?)^```$/gm)) {
  heading = title ?? heading;
  if (title) continue;
  sections.push(heading);
  blocks.push(code);
}

/** The examples under a heading, for a site that is hosted at `url`. */
export const examples = (title, url) =>
  blocks
    .filter((_, index) => sections[index] === title)
    .map((code) => code.replaceAll("https://example.org/snakewire/", url));

/** The first cell of each row of the tables whose first column has this title. */
export function listed(column) {
  const tables = text.split("\n\n").filter((block) => block.startsWith(`| ${column} |`));
  return [...tables.join("\n").matchAll(/^\| `([\w-]+)/gm)].map(([, name]) => name);
}

/** The words that the manual lists for an author to replace. */
export function ownWords() {
  const table = text.split("\n\n").find((block) => block.startsWith("| Where | Words |"));
  return [...table.matchAll(/`([^`]+)`/g)].map(([, words]) => words);
}
