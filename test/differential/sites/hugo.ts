import { ANCHORS, HEADINGS, PICTURE, type SmallSite } from "./site.ts";

const page = (fields = "", body = "Text.\n") => `---\ntitle: Page\n${fields}\n---\n\n${body}`;
const LAYOUT = "<!doctype html><title>{{ .Title }}</title>{{ .Content }}\n";

export const hugo: SmallSite = {
  name: "hugo",
  command: ["hugo", "--quiet"],
  output: "public",
  base: "/kb/",
  files: {
    "hugo.toml": `baseURL = "https://example.org/kb/"
[permalinks]
posts = "/:year/:slug/"
[markup.goldmark.renderer]
unsafe = true
`,
    "layouts/single.html": LAYOUT,
    "layouts/list.html": LAYOUT,
    "content/_index.md": page(),
    "content/docs/_index.md": page(),
    "content/docs/a.md": page(),
    "content/docs/headings.md": page("", HEADINGS),
    "content/docs/Two Words.md": page(),
    "content/docs/v1.2.md": page(),
    "content/docs/slugged.md": page("slug: renamed"),
    "content/docs/moved.md": page("url: /elsewhere/\naliases: [/docs/old/]"),
    "content/docs/draft.md": page("draft: true"),
    "content/docs/expired.md": page("expiryDate: 2001-01-01"),
    "content/docs/hidden.md": page("build: { render: never }"),
    "content/docs/README.md": page(),
    "content/docs/beside.svg": PICTURE,
    "content/docs/bundle/index.md": page("slug: packed"),
    "content/docs/bundle/part.md": page(),
    "content/docs/bundle/map.svg": PICTURE,
    "content/docs/bare/leaf.md": page(),
    "content/posts/first.md": page("date: 2020-01-02\nslug: hello"),
    "static/img/logo.svg": PICTURE,
  },
  // Older versions make this id.
  unchecked: ["content/docs/a.md: ../headings/#wait----what"],
  links: {
    "content/docs/a.md": [
      ...ANCHORS.map((anchor) => `../headings/#${anchor}`),
      ...`../headings/ ../headings headings/ headings.md ../headings.md ../headings.html ../headings/index.html ../Headings/
        /kb/docs/headings/ /docs/headings/ /kb/docs/headings.md /kb/docs/two-words/ /kb/docs/Two%20Words/ /kb/docs/v1.2/
        ../slugged/ ../renamed/ ../moved/ /kb/elsewhere/ /kb/docs/old/ ../draft/ ../expired/ ../hidden/ ../readme/ ../bundle/
        ../packed/ ../packed/part/ ../bare/ ../bare/leaf/ /kb/posts/ /kb/posts/first/ /kb/posts/hello/ /kb/2020/hello/ /kb/gone/
        /kb/docs/gone/ /kb/gone/deeper/ /kb/ .. ../../ /kb/docs/index.xml /kb/tags/ ../headings/?tab=1 #gone <../headings/ <headings/
        !beside.svg !../beside.svg !../packed/map.svg !/kb/img/logo.svg !/img/logo.svg !/kb/img/gone.svg !/kb/static/img/logo.svg`.split(
        /\s+/,
      ),
      '{{< relref "headings.md#setup" >}}',
      '{{< relref "headings.md#gone" >}}',
      '{{< relref "/docs/slugged" >}}',
    ],
    "content/docs/_index.md": ["headings/", "../headings/", "!beside.svg", "a", "a.md"],
    "content/docs/bundle/index.md": ["!map.svg", "!gone.svg", "../a/", "part/"],
  },
};
