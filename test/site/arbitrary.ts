import fc from "fast-check";

/** `PROPERTY_RUNS=50000 npx vitest run test/site` searches much further than CI has time for. */
export const runs = (usual: number) => ({ numRuns: Number(process.env.PROPERTY_RUNS ?? usual) });

const INDENTS = ["", "", "", "", "", "", " ", "  ", "   ", "    ", "\t", "> ", "- ", "1. "];
const LINES = [
  ...["", "", "", "", "", "", "Sloop", "a Sloop here", "# Sloop", "===", "---", "***", "Sloop  ", "Sloop & co! (1)"],
  ...[
    "- Sloop",
    "- Sloop",
    "* Sloop",
    "1. Sloop",
    "2. Sloop",
    "-",
    "```",
    "```",
    "```js",
    "````",
    "~~~",
    "`Sloop",
    "`",
  ],
  ...["<!--", "-->", "<!-- Sloop -->", "<div>", "</div>", "<pre>", "</pre>", "<b>Sloop</b>", "<?", "?>"],
  ...[
    "|Sloop|b|\n|-|-|",
    "|Sloop|b|",
    "|Sloop|b|",
    "Sloop|b",
    "-|-",
    "**Sloop**",
    "[Sloop]",
    "[a][Sloop]",
    "[Sloop]: /u",
  ],
  ...[
    "[Sloop](Sloop 'Sloop')",
    "![Sloop](a.png)",
    "[^Sloop]",
    "[^Sloop]: Sloop",
    "https://a.example/Sloop",
    "{{ Sloop }}",
  ],
];

/** Markdown in which blocks open, close and swallow each other far more often than in any real page. */
export const markdown = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom(...INDENTS), fc.constantFrom(...LINES)), { maxLength: 14, size: "max" }),
    fc.constantFrom("\n", "\r\n"),
  )
  .map(([lines, ending]) => `Top\n\n${lines.map((line) => line.join("")).join("\n")}`.replaceAll("\n", ending));

export const textOf = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(""));
