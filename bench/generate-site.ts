// The same site for the same size: about 4 KB a page, with front matter, tables, code and a dozen links.
import { cpSync } from "node:fs";
import { basename } from "node:path";
import { commitAll, git, scratch, writeFiles } from "../test/support/repository.ts";

/** One page in 25 holds it. */
export const GENERATED_TERM = "Property Pages";

const PAGES_PER_FOLDER = 100;
const SECTIONS = ["Syntax", "Remarks", "Example", "Requirements"];
const WORDS =
  "the a of to and in that is for buffer handle stream linker option returns value pointer when each thread".split(" ");

const pathOf = (n: number): string => `part-${Math.floor(n / PAGES_PER_FOLDER)}/page-${n}.md`;

export function pageOf(n: number, size: number): string {
  let state = n + 1;
  const below = (limit: number): number => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const words = (amount: number): string => Array.from({ length: amount }, () => WORDS[below(WORDS.length)]).join(" ");
  const link = (): string => `[${words(2)}](../${pathOf(below(size))}${below(3) === 0 ? "#remarks" : ""})`;
  const paragraph = (): string => `So ${words(40)} ${link()}, \`${words(1)}()\` **${words(2)}** ${words(20)}.`;
  const day = `${2010 + below(15)}-0${1 + below(9)}-1${below(10)}`;
  return `${[
    `---\ntitle: "Page ${n}: ${words(3)}"\ndescription: "${words(14)}"\ndate: ${day}\ntags: ["${words(1)}", "${words(1)}"]\n---`,
    `# Page ${n}`,
    ...SECTIONS.flatMap((section) => [`## ${section}`, paragraph(), paragraph()]),
    ...(n % 25 === 0 ? [`1. Open the **${GENERATED_TERM}** dialog, as in ${link()}.`] : []),
    `| Name | Meaning |\n|---|---|\n${SECTIONS.map(() => `| \`${words(1)}\` | ${words(8)} ${link()} |`).join("\n")}`,
    `\`\`\`c\n${SECTIONS.map(() => `call("${words(5)}");`).join("\n")}\n\`\`\``,
    ...(n % 500 === 0 ? [`See [what was here](gone-${n}.md).`] : []),
  ].join("\n\n")}\n`;
}

export function generateSite(size: number): string {
  const folder = scratch();
  for (let n = 0; n < size; n++) writeFiles(folder, { [`docs/${pathOf(n)}`]: pageOf(n, size) });
  return folder;
}

/** A repository of one commit, packed as a clone is, with the site's files and none of its history or campaigns. */
export function committedCopy(site: string): string {
  const folder = scratch();
  cpSync(site, folder, { recursive: true, filter: (path) => ![".git", "ContentHawk"].includes(basename(path)) });
  git(commitAll(folder), ["repack", "-a", "-d", "-q", "--window=0"]);
  return folder;
}
