import { ANCHORS, HEADINGS, PICTURE, type SmallSite } from "./site.ts";

export const mkdocs: SmallSite = {
  name: "mkdocs",
  command: ["mkdocs", "build", "--quiet"],
  output: "site",
  base: "/kb/",
  files: {
    "mkdocs.yml": `site_name: Boats
site_url: https://example.org/kb/
exclude_docs: |
  private.md
markdown_extensions: [attr_list, admonition]
`,
    "notes.md": "# Outside\n",
    "docs/index.md": "# Home\n",
    "docs/guide/README.md": "# Guide\n",
    "docs/guide/a.md": "# A\n",
    "docs/guide/headings.md": `# Headings\n${HEADINGS}\n#Tight\n\n## Ready :smile: now\n\n!!! note\n\n    ## Inside\n`,
    "docs/guide/Two Words.md": "# Two\n",
    "docs/guide/private.md": "# Private\n",
    "docs/guide/.hidden.md": "# Hidden\n",
    "docs/guide/map.svg": PICTURE,
    "docs/bare/leaf.md": "# Leaf\n",
  },
  links: {
    "docs/guide/a.md": [
      ...[...ANCHORS, "tight", "ready-smile-now", "inside", "_1", "_2", "_3"].map((anchor) => `headings.md#${anchor}`),
      ...`headings.md ./headings.md Headings.md headings headings/ ../headings/ ../headings headings.html ../headings/index.html
        ../headings.md /kb/guide/headings/ /guide/headings/ /guide/headings.md /kb/guide/headings.md Two%20Words.md README.md index.md
        .. ../README/ private.md .hidden.md ../../notes.md ../bare/ ../../bare/ ../bare/leaf.md gone.md
        /kb/gone/ /kb/guide/gone/ /kb/ headings.md?tab=1 #a #gone <headings.md <../headings/ <headings/ <map.svg <../map.svg
        !map.svg !../map.svg !Map.svg !gone.svg !/kb/guide/map.svg !/guide/map.svg`.split(/\s+/),
    ],
    "docs/index.md": ["guide/", "guide", "guide/a/", "guide/a", "guide/a.md#a", "bare/"],
  },
  unchecked: ["docs/guide/a.md: /guide/headings.md"],
};
