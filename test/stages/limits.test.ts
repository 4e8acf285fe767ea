// Limits and paths, through whole stages on a real checkout.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { advance } from "../../src/api/advance.ts";
import { buildContext } from "../../src/api/build-context.ts";
import { markedBody } from "../../src/campaign/marker.ts";
import { observe } from "../../src/campaign/observe.ts";
import { PENDING } from "../../src/campaign/snapshot/row.ts";
import { newSnapshot } from "../../src/campaign/snapshot/write.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { silentLog } from "../../src/core/log.ts";
import { openLocalForge } from "../../src/forge/local/local-forge.ts";
import { requireGit } from "../../src/git/git.ts";
import { commitAll, git, removeScratch, scratch, writeFiles } from "../support/repository.ts";
import { MODERNISE, RENAME } from "../support/toy-site.ts";
import { A, rehearse, SNAPSHOT } from "./rehearsal.ts";

afterAll(removeScratch);

const FAULTY = "Sign in with Azure AD.\n";
const WORKFLOW = ".github/workflows/agent.md";

/** A campaign whose snapshot lists these paths and then A, with a page and a folder outside that links lead to. */
function checkout(paths: string[], files: Record<string, string> = {}) {
  const outside = writeFiles(scratch(), { "secret.md": FAULTY });
  const blank = { categories: "-", created: "-", lastUpdated: "-", checked: "-", result: PENDING };
  const rows = [...paths, A].map((path) => ({ ...blank, path }));
  const snapshot = newSnapshot({ fields: { intent: RENAME, label: "x", tracker: "local" }, rows, plan: null });
  const root = writeFiles(join(outside, "site"), { ...files, [A]: FAULTY, [WORKFLOW]: FAULTY, [SNAPSHOT]: snapshot });
  symlinkSync("../../secret.md", join(root, "docs/link.md"));
  symlinkSync("../..", join(root, "docs/up"));
  writeFiles(commitAll(root), { ".git/notes.md": FAULTY });

  const repository = requireGit(root);
  const forge = openLocalForge(repository, { log: silentLog });
  const context = buildContext({
    forge,
    git: repository,
    env: {},
    log: silentLog,
    signal: new AbortController().signal,
  });
  async function run() {
    expect((await advance(context)).failures).toEqual([]);
    expect(git(root, ["diff", "--name-only", "main", "ContentHawk/fixer/x/1"])).toBe(A);
    expect(readFileSync(join(outside, "secret.md"), "utf8")).toBe(FAULTY);
    return (await observe(context)).campaigns[0];
  }
  return { forge, run };
}

it("skips each page that is past a limit, with the reason, and mends the one beside them", async () => {
  const deep = LIMITS.nesting + 1;
  const matter = (yaml: string, fence = "---") => `${fence}\n${yaml}\n${fence}\n${FAULTY}`;
  const laughs = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`).join("\n");
  const cases = [
    ["large.md", FAULTY + "x".repeat(LIMITS.pageBytes), /5 MB/],
    ["matter.md", matter(`a: ${"x".repeat(LIMITS.frontMatterBytes)}`), /front matter.*1 MB/],
    ["yaml.md", matter(`a: ${"[".repeat(50_000)}${"]".repeat(50_000)}`), /more than 100 deep/],
    ["toml.md", matter(`a = ${"[".repeat(50_000)}${"]".repeat(50_000)}`, "+++"), /more than 100 deep/],
    ["aliases.md", matter(`k0: &k0 x\n${laughs}`), /100 YAML aliases/],
    ["quotes.md", "> ".repeat(deep) + FAULTY, /more than 100 deep/],
    ["brackets.md", "[".repeat(50_000) + FAULTY, /more than 100 deep/],
    ["jsx.mdx", `${"<A>".repeat(deep)}Azure AD${"</A>".repeat(deep)}\n`, /more than 100 deep/],
    ["markup.md", "*a_ ".repeat(50_000) + FAULTY, /too long, for its markup/],
    ["lines.md", `\`a\`\n`.repeat(40_000) + FAULTY, /too long, for its markup/],
  ] as const;
  const { rows } = await checkout(
    cases.map(([path]) => path),
    Object.fromEntries(cases),
  ).run();
  expect(rows.slice(0, -1).map(({ path, result }) => [path, result.kind, result.note])).toEqual(
    cases.map(([path, , reason]) => [path, "skipped", expect.stringMatching(reason)]),
  );
});

describe("a path that is no page's", () => {
  const PATHS = [
    "../secret.md",
    "docs/../../secret.md",
    "..\\secret.md",
    "C:/secret.md",
    "docs/link.md",
    "docs/up/secret.md",
    ".git/notes.md",
    ".GIT/notes.md",
    WORKFLOW,
    `./${WORKFLOW}`,
    `docs/../${WORKFLOW}`,
    SNAPSHOT,
  ];

  it("is skipped when a snapshot lists it", async () => {
    const { rows } = await checkout(PATHS).run();
    expect(rows.map(({ result }) => result.kind)).toEqual([...PATHS.map(() => "skipped"), "issue"]);
  });

  it("gets no fix when an issue says that a page has moved there", async () => {
    const listed = PATHS.map((_, id) => `docs/p${id}.md`);
    const { forge, run } = checkout(listed);
    for (const [id, path] of PATHS.entries()) {
      const body = markedBody({ kind: "audit", label: "x", path, listedAs: listed[id] }, "Mend it.");
      await forge.tracker.createIssue({ title: "Edited", body, labels: ["x"] });
    }
    const { audits } = await run();
    expect(audits.map(({ path }) => path)).toEqual([...PATHS, A]);
    expect(audits.filter(({ standing }) => !["needs-human", "resolved"].includes(standing))).toMatchObject([
      { path: A },
    ]);
  });
});

it.each([
  ["too many rows", (site) => site.rewriteRow(A, "$&".repeat(LIMITS.snapshotRows)), /more than 250,000 rows/],
  ["too long a sentence", (site) => site.setField("Search Scope", "x".repeat(LIMITS.inputCharacters + 1)), /4,000/],
])("a snapshot with %s fails its own campaign alone", async (_, edit, reason) => {
  const site = await rehearse();
  await site.start({ label: "y", intent: MODERNISE });
  edit(site);
  expect((await site.run("judge")).failures).toEqual([expect.stringMatching(reason)]);
  expect(site.openIssues().map((number) => site.item(number).labels)).toEqual([["y"], ["y"]]);
});
