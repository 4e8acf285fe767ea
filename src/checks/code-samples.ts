import * as z from "zod/mini";
import { count } from "../core/text.ts";
import { defineCheck } from "./define.ts";

const INTENT = "Find broken code samples";

export default defineCheck({
  id: "code-samples",
  description: "Every included code sample still has its file, its region and its lines",
  usage: INTENT,
  keywords: /\b(samples?|snippets?|includes?|examples?)\b/i,
  options: z.object({}),
  phrases: ["(?:broken|missing|dead) (?:(?:code )?(?:samples|snippets|includes)|code examples)"],
  describe: () => "Report included code samples whose file, region or lines are gone",
  create: async (context) => (await import("./code-samples/find.ts")).sampleFinder(context),
  summarise: (findings) => count(findings.length, "broken code sample"),
  examples: [
    {
      name: "mdBook's includes, with anchors and lines",
      intent: INTENT,
      path: "src/a.md",
      page: "{{#include m.rs:here}}\n{{#include m.rs:there}}\n{{#include m.rs:2:3}}\n{{#rustdoc_include m.rs:7:}}\n{{#playground gone.rs editable}}\n\\{{#include shown.rs}}\n",
      files: { "book.toml": "", "src/m.rs": "// ANCHOR: here\nfn main() {}\n// ANCHOR_END: here\n" },
      lines: [2, 4, 5],
    },
    {
      name: "MkDocs's snippets, from their base path",
      intent: INTENT,
      path: "docs/a.md",
      page: '--8<-- "m.py:here"\n--8<-- "m.py:there"\n;--8<-- "shown.py"\n\n--8<--\nm.py:1:2\ngone.py\n; skipped.py\n--8<--\n',
      files: {
        "mkdocs.yml": "markdown_extensions:\n  - pymdownx.snippets:\n      base_path: [code]\n",
        "code/m.py": "# --8<-- [start:here]\npass\n# --8<-- [end:here]\n",
      },
      lines: [2, 7],
    },
    {
      name: "VitePress's snippets, but not one that a code block shows",
      intent: INTENT,
      path: "docs/guide/a.md",
      page: "<<< @/m.js#here{1} [Title]\n\n<<< ../m.js#there\n\n<<< @/gone.js\n\n```md\n<<< @/shown.js\n```\n",
      files: {
        "docs/.vitepress/config.js": "export default {};\n",
        "docs/m.js": "// #region here\n// #endregion here\n",
      },
      lines: [3, 5],
    },
    {
      name: "Learn's two forms, but not a sample from another repository",
      intent: INTENT,
      page: ':::code source="M.cs" id="here":::\n\n:::code source="m.cs" range="1,8-9":::\n\n[!code-csharp[](m.cs?name=there)]\n\n[!code-csharp[](m.cs#L1-L2)]\n\n:::code source="~/other-repo/a.cs":::\n',
      files: { "docfx.json": "{}", "m.cs": "// <SnippetHere>\n// </SnippetHere>\n" },
      lines: [3, 5],
    },
  ],
});
