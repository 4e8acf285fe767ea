// Finds pages that tell readers to use a version which is past its end of life, by the data of endoflife.date.
// To use it, copy this file to .github/ContentHawk/checks/ and run: contenthawk preview --check end-of-life

/** By their ids at endoflife.date: how prose names each, and how images and CI settings do. Add your own. */
const PRODUCTS = {
  nodejs: { name: "Node(?:\\.js|JS)?", image: "node", setting: "node-version" },
  python: { name: "Python", image: "python", setting: "python-version" },
  ruby: { name: "Ruby", image: "ruby", setting: "ruby-version" },
  php: { name: "PHP", image: "php", setting: "php-version" },
  go: { name: "Go", image: "golang", setting: "go-version" },
  dotnet: { name: "\\.NET(?: Core)?", image: "dotnet/(?:sdk|aspnet|runtime)", setting: "dotnet-version" },
  postgresql: { name: "Postgre(?:SQL|s)", image: "postgres" },
  mysql: { name: "MySQL", image: "mysql" },
  ubuntu: { name: "Ubuntu", image: "ubuntu" },
  debian: { name: "Debian", image: "debian" },
};

const VERSION = String.raw`v?(?<version>\d+(?:\.\d+)*)(?![\d+]|\.\d)`;
/** A mere mention of an old version is usually true. Advice to use one is not. */
const ADVICE = String.raw`\b(?:[Ii]nstall|[Dd]ownload|[Uu]se|[Rr]equires?|need|recommend(?: using)?) [*_[]*`;
/** The sentence gives a minimum, a condition or a piece of history. */
const QUALIFIED =
  /\b(?:(?:or|and) (?:later|newer|higher|above|greater|up|earlier|older|below)|at least|minimum|if|when|unless|not|no longer|deprecated|legacy|end.of.life|EOL|previously)\b|n['’]t\b|>=|\.x\+/i;
/** Pages that describe the past. */
const RECORD =
  /(?:^|\/)(?:_?posts|blog|news|releases?|archived?|versioned_docs)\/|change.?log|release.?notes|whats.?new|migrat|upgrad|history/i;

function patternsOf({ name, image, setting }) {
  return [
    `${ADVICE}${name} (?:version )?${VERSION}`,
    String.raw`(?:\bFROM |\bimage: ["']?|\bdocker (?:run|pull) (?:.* )?)(?:\S+/)?${image}:${VERSION}`,
    setting && `\\b${setting}: ["']?${VERSION}`,
    image === "ubuntu" && `\\bruns-on: ubuntu-${VERSION}`,
  ]
    .filter(Boolean)
    .map((source) => new RegExp(source, "dg"));
}

/** The sentence around an offset. It may be wrapped over lines. */
function sentenceAt(text, offset) {
  const end = /[.!?]\s|\n\s*\n|\n\s*[-*#|`]/;
  return text.slice(0, offset).split(end).at(-1) + text.slice(offset).split(end, 1)[0];
}

function* versionsIn({ text, bodyStart }, products) {
  for (const [product, patterns] of products) {
    for (const match of patterns.flatMap((pattern) => [...text.matchAll(pattern)])) {
      const [start, end] = match.indices.groups.version;
      if (start >= bodyStart && !QUALIFIED.test(sentenceAt(text, start).replace(/\s+/g, " ")))
        yield { product, version: match.groups.version, start, end };
    }
  }
}

export default {
  description: "No page tells its reader to use a version that is past its end of life",
  options: { products: Object.keys(PRODUCTS), api: "https://endoflife.date/api/v1" },

  create({ options, http, today }) {
    const products = options.products.map((product) => {
      if (!PRODUCTS[product]) throw new Error(`it knows no product "${product}". Add it to PRODUCTS`);
      return [product, patternsOf(PRODUCTS[product])];
    });
    // The date may be missing.
    const hasEnded = ({ isEol, eolFrom }) => (eolFrom ? eolFrom <= today : isEol);

    return async (page) => {
      if (RECORD.test(page.path)) return [];
      const problems = [];
      for (const { product, version, start, end } of versionsIn(page, products)) {
        // Each address is asked once in a run, however many pages need it.
        const { label, releases } = (await http.json(`${options.api}/products/${product}`)).result;
        // "Python 3" is no release, and 3.1 is not 3.10.
        const release = releases.find(({ name }) => `${version}.`.startsWith(`${name}.`));
        if (!release || !hasEnded(release)) continue;

        const supported = releases.filter((each) => !hasEnded(each) && each.releaseDate <= today);
        // There is no replacement: whether the page holds for a newer version is for a person or a model to say.
        problems.push({
          start,
          end,
          problem: `${label} ${release.name} reached its end of life${release.eolFrom ? ` on ${release.eolFrom}` : ""}.`,
          suggestion: `Use a supported version: ${supported.map(({ name }) => name).join(", ") || "none is left"}.`,
          sources: [`https://endoflife.date/${product}`],
          cause: `${label} ${release.name}`,
        });
      }
      return problems;
    };
  },

  examples: [
    { name: "advice to use an old version", page: "Install Node.js 12.\n\nYou need Python 3.6.8.\n", lines: [1, 3] },
    {
      name: "images and CI settings",
      page: "```dockerfile\nFROM node:12-alpine\n```\n\n```yaml\npython-version: '3.6'\n```\n",
      lines: [2, 6],
    },
    {
      name: "minimums, conditions and history are still true",
      page: "It requires Node.js 12 or\nlater. Use Node 12+.\n\nIf you use Python 3.6, upgrade. It came with Node.js 12.\n",
      lines: [],
    },
    { name: "a major version alone names no release of Python", page: "Install Python 3.\n", lines: [] },
    { name: "a blog post is a record of its day", path: "blog/hello.md", page: "Install Node.js 12.\n", lines: [] },
  ],
};
