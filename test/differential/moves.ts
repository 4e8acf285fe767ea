// Small sites in which a folder and a page are moved and another page is retired, to be built before and after.
import { relocated } from "../checks/move/support.ts";
import { hugo } from "./sites/hugo.ts";
import { mdbook } from "./sites/mdbook.ts";
import { mkdocs } from "./sites/mkdocs.ts";
import { PICTURE, type SmallSite } from "./sites/site.ts";
import { vitepress } from "./sites/vitepress.ts";

interface MovingSite extends Omit<SmallSite, "links"> {
  /** The folder of pages. */
  readonly folder: string;
  readonly hasRedirects: boolean;
}

/** Four pages that link to one another. `to` writes a link from a page's folder to a page. */
function pagesIn(folder: string, to: (path: string) => string, picture: string, top = "") {
  const pages = {
    "home.md": `# Home\n\n[Oars](${to("old/oars")}#care) [Sails](${to("sails")}) [Steam](${to("steam")}#coal)\n`,
    "sails.md": `# Sails\n\n[Oars](${to("old/oars")}) [Home](${to("home")})\n`,
    "steam.md": `# Steam\n\n## Coal\n\n[Sails](${to("sails")})\n`,
    "old/oars.md": `# Oars\n\n## Care\n\n![Oar](${picture}) [Sails](${to("../sails")}) [Care](#care)\n`,
  };
  const entries = Object.entries(pages).map(([path, text]) => [`${folder}/${path}`, top + text]);
  return { ...Object.fromEntries(entries), [`${folder}/old/oar.svg`]: PICTURE };
}

const asFile = (path: string) => `${path}.md`;
const LAYOUT = "<!doctype html><title>{{ .Title }}</title>{{ .Content }}\n";

export const MOVING_SITES: MovingSite[] = [
  {
    ...hugo,
    folder: "content",
    hasRedirects: true,
    files: {
      "hugo.toml": 'baseURL = "https://example.org/kb/"\n',
      "layouts/single.html": LAYOUT,
      "layouts/list.html": LAYOUT,
      ...pagesIn("content", (path) => `../${path}/`, "../oar.svg", "---\ntitle: Page\n---\n"),
      "content/old/_index.md": '---\ntitle: Old\n---\n[Sails]({{< relref "sails.md" >}})\n',
    },
  },
  {
    ...mkdocs,
    folder: "docs",
    // Its plugin for redirects is not on conda-forge.
    hasRedirects: false,
    files: {
      "mkdocs.yml": `site_name: Boats
site_url: https://example.org/kb/
nav: [index.md, home.md, sails.md, steam.md, old/oars.md]
`,
      "docs/index.md": "# Boats\n",
      ...pagesIn("docs", asFile, "oar.svg"),
    },
  },
  {
    ...mdbook,
    folder: "src",
    hasRedirects: true,
    files: {
      "book.toml":
        '[book]\n\n[output.html]\nsite-url = "/kb/"\n\n[output.html.redirect]\n"/paddles.html" = "old/oars.html"\n',
      "src/SUMMARY.md": "- [Home](home.md)\n- [Sails](sails.md)\n- [Steam](steam.md)\n- [Oars](old/oars.md)\n",
      ...pagesIn("src", asFile, "oar.svg"),
    },
  },
  {
    ...vitepress,
    folder: "src",
    hasRedirects: false,
    files: {
      ".vitepress/config.mts": `export default {
  base: "/kb/",
  srcDir: "src",
  themeConfig: { sidebar: [{ text: "Steam", link: "/steam" }, { text: "Oars", link: "/old/oars" }] },
};
`,
      "src/index.md": "# Boats\n",
      ...pagesIn("src", (path) => `./${path}`, "./oar.svg"),
    },
  },
];

export async function filesAfterMoves({ files, folder }: MovingSite): Promise<Record<string, string>> {
  const intents = [
    `Move ${folder}/old to ${folder}/gear/rowing and ${folder}/sails.md to ${folder}/gear/sails.md`,
    `Retire ${folder}/steam.md and redirect it to ${folder}/gear/sails.md`,
  ];
  for (const intent of intents) ({ files } = await relocated(files, intent));
  return files;
}
