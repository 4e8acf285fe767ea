import { ANCHORS, HEADINGS, PICTURE, type SmallSite } from "./site.ts";

export const mdbook: SmallSite = {
  name: "mdbook",
  command: ["mdbook", "build"],
  output: "book",
  base: "/kb/",
  files: {
    "book.toml": `[book]
title = "Boats"

[output.html]
site-url = "/kb/"

[output.html.redirect]
"/guide/old.html" = "headings.html"
`,
    "part.md": "## Included\n",
    "src/SUMMARY.md": `- [Start](start.md)
- [Guide](guide/README.md)
  - [A](guide/a.md)
  - [Headings](guide/headings.md)
  - [Two](<guide/Two Words.md>)
- [Leaf](bare/leaf.md)
`,
    "src/start.md": "# Start\n",
    "src/guide/README.md": "# Guide\n",
    "src/guide/a.md": "# A\n",
    "src/guide/headings.md": `# Headings\n${HEADINGS}\n## Note[^1]\n\n[^1]: Foot.\n\n{{#include ../../part.md}}\n`,
    "src/guide/Two Words.md": "# Two\n",
    "src/guide/unlisted.md": "# Unlisted\n",
    "src/guide/map.svg": PICTURE,
    "src/bare/leaf.md": "# Leaf\n",
  },
  links: {
    "src/guide/a.md": [
      ...[...ANCHORS, "note1", "note", "included"].map((anchor) => `headings.md#${anchor}`),
      ...`headings.md headings.html Headings.md headings/ ../headings.md /kb/guide/headings.html /kb/guide/headings.md /guide/headings.md
        Two%20Words.md README.md index.md index.html ./ ../index.html ../start.md ../print.html ../SUMMARY.md unlisted.md unlisted.html
        old.md old.html ../bare/ ../bare/leaf.md gone.md gone.html ../gone/deeper.md /kb/gone.html /kb/ ../../part.md #a #gone
        <headings.md <headings.html <gone.html !map.svg !../map.svg !Map.svg !/kb/guide/map.svg !/guide/map.svg`.split(
        /\s+/,
      ),
    ],
  },
  unchecked: ["src/guide/a.md: ../../part.md"],
};
