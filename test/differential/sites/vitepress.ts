import { ANCHORS, HEADINGS, PICTURE, type SmallSite } from "./site.ts";

export const vitepress: SmallSite = {
  name: "vitepress",
  command: ["vitepress", "build"],
  output: ".vitepress/dist",
  base: "/kb/",
  files: {
    ".vitepress/config.mjs": `export default {
  base: "/kb/",
  srcDir: "src",
  srcExclude: ["**/private.md"],
  ignoreDeadLinks: true,
  rewrites: { "other/source.md": "guide/hull.md", "packages/:name/docs.md": "api/:name.md" },
};
`,
    "notes.md": "# Outside\n",
    "src/index.md": "# Home\n",
    "src/guide/index.md": "# Guide\n",
    "src/guide/a.md": "# A\n",
    "src/guide/headings.md": `# Headings\n${HEADINGS}\n## Ready :smile: now\n\n## Badged <Badge text="new" />\n\n<!--@include: ./_part.md-->\n`,
    "src/guide/_part.md": "## Included\n",
    "src/guide/private.md": "# Private\n",
    "src/guide/map.svg": PICTURE,
    "src/guide/terms.pdf": "",
    "src/bare/README.md": "# Bare\n",
    "src/other/source.md": "# Hull\n",
    "src/packages/keel/docs.md": "# Keel\n",
    "src/public/logo.svg": PICTURE,
    "src/public/manual.pdf": "",
  },
  links: {
    "src/guide/a.md": [
      ...[...ANCHORS, "ready-now", "ready-smile-now", "badged", "included"].map((anchor) => `./headings.md#${anchor}`),
      ...`./headings.md headings ./headings.html ./Headings.md ./headings/ ../headings /guide/headings /guide/headings.md /kb/guide/headings
        /src/guide/headings ./ ./index.md /guide/ / ./private.md ../bare/ ../bare/README.md ./hull.md ../other/source.md /api/keel
        /packages/keel/docs ./gone.md /gone /gone/deeper /manual.pdf /public/manual.pdf ./terms.pdf ../../notes.md #a #gone
        <./headings.html <./headings.md </guide/headings.html </kb/guide/headings.html !./map.svg !/logo.svg`.split(
        /\s+/,
      ),
    ],
  },
  unchecked: ["src/guide/a.md: ../../notes.md"],
};
