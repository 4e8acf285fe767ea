// What the small sites have in common.

export interface SmallSite {
  readonly name: string;
  /** The program that builds it, with its arguments, and the folder that it writes. */
  readonly command: readonly string[];
  readonly output: string;
  /** The path that the site is served under, as in `/kb/`. */
  readonly base: string;
  readonly files: Readonly<Record<string, string>>;
  /** The links to try, by the page that they are added to. One that starts with `!` is an image, and `<` is HTML. */
  readonly links: Readonly<Record<string, readonly string[]>>;
  /** Broken links that ContentHawk does not judge, as `page: link`. */
  readonly unchecked?: readonly string[];
}

export const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>\n';

export const HEADINGS = `
## Plain words

## Über uns

## resolve.alias

## Q&A: what's new?

## Wait -- what

## \`--dry-run\` flag

## 1. First step

## snake_case_name

## A — dash

## 🚀 Launch day

## 船、帆

## हिन्दी

## With *emphasis* and [a link](https://example.org/)

## Setup

## Setup

## Setup 1

## Named {#own-id}

Underlined
----------

<a id="by-html"></a>

\`\`\`sh
# In code
echo '<a id="in-code-too"></a>'
\`\`\`
`;

/** Each heading in every generator's style, of which at most one is right. */
export const ANCHORS =
  `plain-words Plain-Words plain_words über-uns uber-uns %C3%BCber-uns resolvealias resolve-alias resolve.alias
  qa-whats-new q-a-what-s-new wait--what wait----what wait-what --dry-run-flag -dry-run-flag dry-run-flag 1-first-step
  _1-first-step first-step snake_case_name snake-case-name a--dash a-dash a-—-dash -launch-day launch-day 🚀-launch-day 船帆 船、帆
  हनद हिन्दी with-emphasis-and-a-link setup setup-1 setup_1 setup-2 setup-1-1 own-id named underlined by-html in-code in-code-too
  gone`.split(/\s+/);

function asMarkdown(link: string, label: string): string {
  if (link.startsWith("!")) return `![${label}](${link.slice(1)})`;
  return link.startsWith("<") ? `<a href="${link.slice(1)}">${label}</a>` : `[${label}](${link})`;
}

/** Each link, with the label that finds it in the built page, and the line that it is on. */
export function probesOf({ files, links }: SmallSite) {
  return Object.entries(links).flatMap(([page, own], pageNumber) =>
    own.map((link, index) => ({
      page,
      link,
      label: `probe-${pageNumber}-${index}`,
      line: files[page].split("\n").length + 1 + index * 2,
    })),
  );
}

/** The site's files, with the links added to the ends of their pages. */
export function filesWithLinks(site: SmallSite): Record<string, string> {
  const files = { ...site.files };
  for (const { page, link, label } of probesOf(site)) files[page] += `\n${asMarkdown(link, label)}\n`;
  return files;
}
