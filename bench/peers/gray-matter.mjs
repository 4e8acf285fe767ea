// The least that a catalogue can do with gray-matter: find the pages, read each, and parse its front matter.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import matter from "gray-matter";

const refuse = () => {
  throw new Error("Front matter is not executed.");
};
// With options, gray-matter keeps no cache.
const options = { engines: { js: refuse, javascript: refuse } };
let parsed = 0;

function walk(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name)) walk(path);
    else if (entry.isFile() && /\.(md|mdx|markdown)$/i.test(entry.name)) parse(path);
  }
}

function parse(path) {
  try {
    matter(readFileSync(path, "utf8"), options);
    parsed++;
  } catch {
    // Real sites have front matter that it cannot read.
  }
}

walk(process.argv[2]);
console.log(parsed);
