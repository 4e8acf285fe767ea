import { expect, test } from "vitest";
import { codeSinceAuditor } from "../../../src/checks/code-since.ts";
import { environmentOf } from "../../support/checks.ts";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../../support/repository.ts";
import { siteOf } from "../../support/site.ts";

const source = (name, depth, more = "") => `export function ${name}(depth = ${depth}) {\n  return depth;\n}\n${more}`;
const KEY = 'const apiKey = "0123456789abcdef";\n';
const NAMES = ["dropAnchor", "hoistSail", "lockCabin", "hideChart"];

test("a model sees only the pages that name changed code, and never a secret or an ignored file", async () => {
  const code = (depth) => ({
    "src/anchor.js": source("dropAnchor", depth),
    "src/sail.js": source("hoistSail", 1),
    "src/cabin.js": source("lockCabin", depth, KEY),
    "src/chart.js": source("hideChart", depth),
  });
  const directory = commitAll(writeFiles(scratch(), code(10)));
  git(directory, ["tag", "v1"]);
  commitChanges(directory, { ...code(25), ".gitignore": "chart.js\n" });
  const site = siteOf(Object.fromEntries(NAMES.map((name) => [`${name}.md`, `\`${name}()\` goes 10 metres.\n`])));

  const shown = {};
  const auditor = await codeSinceAuditor("v1", environmentOf(site, { directory }), async (background) => ({
    async judge({ path }) {
      shown[path] = background(path);
      return { kind: "needs_action", findings: [{ quote: "10 metres", problem: "It is 25." }] };
    },
  }));
  const verdicts = await Promise.all(site.pages.map((path) => auditor.judge(site.page(path))));

  expect(shown).toEqual({ "dropAnchor.md": expect.stringContaining("+export function dropAnchor(depth = 25)") });
  expect(verdicts.flatMap(({ findings }) => findings)).toMatchObject([
    { evidence: expect.stringMatching(/^Changed since v1:\s+src\/anchor\.js:1/) },
  ]);
});
