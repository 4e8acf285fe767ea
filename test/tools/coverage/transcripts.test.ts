import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readableFacts } from "../../../src/site/open-site.ts";
import { topicsOf } from "../../../src/tools/coverage/topics.ts";
import { readRollout } from "../../../src/tools/coverage/transcripts/codex.ts";
import { readExport } from "../../../src/tools/coverage/transcripts/opencode.ts";
import { readingOf } from "../../../src/tools/coverage/transcripts/reading.ts";
import { scriptAccesses } from "../../../src/tools/coverage/transcripts/shell.ts";
import { siteOf } from "../../support/site.ts";

const [rollout, exported] = ["rollout.jsonl", "export.json"].map((name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"),
);

function readingFrom(texts, { repository = "/srv/handbook", prefix = "" } = {}) {
  const files = {
    "docs/api/tokens.md": "# Tokens\n\nSign in with SSO.\n",
    "docs/api/limits.md": "# Rate limits\n",
    "docs/guides/start.md": "# Start\n",
    "docs/billing/plans.md": "---\ntags: [Billing]\n---\n",
  };
  const site = siteOf(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path.slice(prefix.length), text])),
    {
      config: { dictionary: { "Single sign-on": ["SSO"] } },
    },
  );
  const pages = [...readableFacts(site)];
  const transcripts = texts.map((text, i) => ({ file: `${i}`, session: readExport(text) ?? readRollout(text) }));
  return readingOf(transcripts, { pages, topics: topicsOf(site, pages), whereabouts: { repository, prefix } });
}

test.each([
  ["cat a.md b.md | wc -l", ["read /r/a.md", "read /r/b.md"]],
  [
    `cd docs && nl -ba "a b.md"; cat c\\ d.md '../e;f.md'`,
    ["read /r/docs/a b.md", "read /r/docs/c d.md", "read /r/e;f.md"],
  ],
  ["cat a.md > b.md", ["read /r/a.md"]],
  ["cat > a.md <<'EOF'\ncat b.md\nEOF\ncat c.md", ["read /r/c.md"]],
  ["sed -i s/a/b/ a.md; ls b.md; echo cat c.md; rm d.md", []],
  ["Get-Content -Raw docs\\a.md; type C:\\r\\b.md", ["read /r/docs/a.md", "read /c:/r/b.md"]],
  ["/bin/zsh -lc 'cat a.md'", ["read /r/a.md"]],
  ["rg -n -C 3 --glob '*.md' 'a|b' docs", ["search a|b"]],
  ["grep -r docs -e token; git grep -i quota", ["search token", "search quota"]],
  ["find docs -iname '*sso*'; rg --files docs; find docs", ["search *sso*"]],
])("the shell line %j", (script, wanted) => {
  expect(scriptAccesses(script, "/r").map(({ kind, text }) => `${kind} ${text}`)).toEqual(wanted);
});

test("only what tools read and searched for is counted, once, and under the site's own names", () => {
  const reading = readingFrom([rollout, exported]);
  expect(reading.pages).toEqual([
    { path: "docs/api/tokens.md", reads: 4, sessions: 2 },
    { path: "docs/api/limits.md", reads: 2, sessions: 2 },
    { path: "docs/guides/start.md", reads: 2, sessions: 1 },
  ]);
  expect(reading.searches).toEqual({
    total: 4,
    unmatched: 1,
    matches: [
      { kind: "topic", name: "Single sign-on", searches: 2 },
      { kind: "page", name: "docs/api/limits.md", searches: 1 },
    ],
  });
  expect([reading.runtimes, reading.sessions.map(({ toolCalls }) => toolCalls)]).toEqual([
    ["Codex", "OpenCode"],
    [8, 5],
  ]);
  expect(JSON.stringify(reading)).not.toMatch(/private|srv/i);
});

test.each([
  ["another clone", { repository: "/home/ci/handbook" }, "docs/api/tokens.md"],
  ["a clone on Windows", { repository: "C:\\work\\handbook" }, "docs/api/tokens.md"],
  ["a site in a subfolder", { prefix: "docs/" }, "api/tokens.md"],
])("reads are found from %s", (_, whereabouts, path) => {
  expect(readingFrom([rollout], whereabouts).pages[0]).toEqual({ path, reads: 3, sessions: 1 });
});

test("a session in another project counts for nothing, though its paths look alike", () => {
  const { pages, searches, sessions } = readingFrom([rollout], { repository: "/srv/shop" });
  expect([pages, searches.total, sessions[0].aboutSite]).toEqual([[], 0, false]);
});

test("a rollout that was cut off keeps its whole lines", () => {
  const { sessions, pages } = readingFrom([rollout.slice(0, -20)]);
  expect([sessions[0].unreadableLines, pages[0].reads]).toEqual([1, 3]);
});

test("a value of any shape, anywhere in a transcript, is no crash", () => {
  const damaged = (json, key, value) => JSON.stringify(JSON.parse(json), (name, own) => (name === key ? value : own));
  const keys = "payload item cwd command arguments action type info messages parts state input tool".split(" ");
  fc.assert(
    fc.property(fc.constantFrom(...keys), fc.jsonValue(), (key, value) => {
      const lines = rollout
        .trim()
        .split("\n")
        .map((line) => damaged(line, key, value));
      const { pages } = readingFrom([lines.join("\n"), damaged(exported, key, value)]);
      expect(pages.map(({ path }) => path)).not.toContain("docs/billing/plans.md");
    }),
  );
});
