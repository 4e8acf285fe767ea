// A repository with something for every check to find, which can be grown along one dimension at a time.
import { git, scratch } from "../test/support/repository.ts";

export interface Shape {
  /** All are called `index.md`, so that no name tells one from another. */
  readonly pages: number;
  /** How many times a page repeats its faults. */
  readonly faults: number;
  /** Sound links on a page, each from a section of its own to a heading. */
  readonly links: number;
  /** Each renames a function, and edits a page and its first heading. */
  readonly commits: number;
}

export interface GrowthSite {
  readonly directory: string;
  /** A report in Vale's format, with one finding for each fault, all of which quote the same word. */
  readonly report: object;
}

type Files = Readonly<Record<string, string>>;

const IMPORTED_WORD = "utilize";
const FIRST_COMMIT_TIME = Date.UTC(2015, 0) / 1000;

const times = <T>(amount: number, make: (index: number) => T): T[] => Array.from({ length: amount }, (_, n) => make(n));

/** Every other page is in the folder that the checks' usual sentences name. */
const folderOf = (page: number): string => `${page % 2 === 0 ? "old" : "guides"}/topic-${page}`;
const pathOf = (page: number): string => `docs/${folderOf(page)}/index.md`;

function faultsOf(page: number, fault: number, { pages, commits }: Shape): string {
  const next = `../../${folderOf((page + 1) % pages)}`;
  return [
    `## Fault ${fault}`,
    `#### Too deep ${fault}`,
    `Plan A needs X, which we ${IMPORTED_WORD} in step ${fault}. It calls \`load_part_${fault % commits}_slowly()\`.`,
    "TODO: finish this.",
    `![](../../logo.png) [gone](../lost-${page}-${fault}/index.md) [renamed](${next}/index.md#edition-0)`,
    `[redirected](/former/${folderOf(page)}/) [elsewhere](https://example.com/${page}/${fault})`,
    `\`\`\`\n--8<-- "samples/gone-${fault}.py"\n\`\`\``,
  ].join("\n\n");
}

function pageOf(page: number, edition: number, shape: Shape): string {
  const link = (n: number): string =>
    `## Link ${n}\n\nSee [that](../../${folderOf((page + n + 1) % shape.pages)}/index.md#link-${n}).`;
  return `${[
    `---\ntitle: Topic ${page}\ndate: 2015-01-01\n---`,
    `# Topic ${page}`,
    `## Edition ${edition}\n\nThis section keeps its words, while its heading changes.`,
    ...times(shape.links, link),
    ...times(shape.faults, (fault) => faultsOf(page, fault, shape)),
  ].join("\n\n")}\n`;
}

const moduleOf = (part: number, name: string): Files => ({
  [`src/part_${part}.py`]: `def load_part_${part}_${name}(path):\n    return open(path).read(${part})\n`,
});

function firstFiles(shape: Shape): Files {
  const page = (n: number): Files => ({
    [pathOf(n)]: pageOf(n, 0, shape),
    [pathOf(n).replace(/md$/, "fr.md")]: `# Sujet ${n}\n`,
  });
  return Object.assign(
    {
      "mkdocs.yml": [
        "site_name: Growth",
        "nav: [index.md, old.md, new.md]",
        "markdown_extensions: [pymdownx.snippets]",
        "plugins: [{i18n: {docs_structure: suffix, languages: [{locale: en, default: true}, {locale: fr}]}}]",
      ].join("\n"),
      "docs/_redirects": times(shape.pages, (n) => `/former/${folderOf(n)}/ /${folderOf(n)}/ 301\n`).join(""),
      "docs/index.md": "# Home\n\n[Old](old.md)\n",
      "docs/old.md": "# Old\n",
      "docs/new.md": "# New\n",
      "docs/logo.png": "",
    },
    ...times(shape.pages, page),
    ...times(shape.commits, (part) => moduleOf(part, "slowly")),
  );
}

/** In the language of `git fast-import`, an hour after the commit before. */
function commitOf(files: Files, index: number): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const edits = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`);
  const committer = `committer alice <alice@example.com> ${FIRST_COMMIT_TIME + index * 3600} +0000`;
  return `commit refs/heads/main\n${committer}\n${data(`Edit ${index}`)}${edits.join("")}`;
}

function alertsIn(text: string): object[] {
  const alert = { Check: "House.Plain", Message: "Write 'use'.", Action: { Name: "replace", Params: ["use"] } };
  return text.split("\n").flatMap((line, index) => {
    const column = line.indexOf(IMPORTED_WORD) + 1;
    return column === 0 ? [] : { ...alert, Match: IMPORTED_WORD, Line: index + 1, Span: [column] };
  });
}

export function growthSite(shape: Shape): GrowthSite {
  const edit = (n: number): Files => ({
    ...moduleOf(n, "quickly"),
    [pathOf(n % shape.pages)]: pageOf(n % shape.pages, n + 1, shape),
  });
  const commits = [firstFiles(shape), ...times(shape.commits, edit)];
  const directory = scratch();
  git(directory, ["init", "-q", "-b", "main"]);
  git(directory, ["fast-import", "--quiet"], { input: commits.map(commitOf).join("") });
  git(directory, ["reset", "-q", "--hard"]);
  const report = Object.fromEntries(times(shape.pages, (page) => [pathOf(page), alertsIn(pageOf(page, 0, shape))]));
  return { directory, report };
}
