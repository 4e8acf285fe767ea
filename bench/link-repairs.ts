// Compares ContentHawk's link repairs with those that a site's maintainers made.
// npx tsx bench/link-repairs.ts CLONE...
import { checkAuditor } from "../src/checks/auditor.ts";
import brokenLinks from "../src/checks/broken-links.ts";
import redirectedLinks from "../src/checks/redirected-links.ts";
import { DEFAULT_CONFIG } from "../src/config/config.ts";
import { silentLog } from "../src/core/log.ts";
import { commitFiles } from "../src/git/commit-files.ts";
import { type Git, requireGit } from "../src/git/git.ts";
import { treeEntries } from "../src/git/objects.ts";
import { readHistory } from "../src/git/read-history.ts";
import { applyEdits } from "../src/site/edits.ts";
import { isExternal, MARKDOWN } from "../src/site/links/address.ts";
import { linkGraph } from "../src/site/links/graph.ts";
import { scanLinks } from "../src/site/links/scan-links.ts";
import { openSite } from "../src/site/open-site.ts";

const MENDS_LINKS = /^(?=.*\b(?:fix|broken|dead|correct|repair))(?=.*\b(?:links?|anchors?)\b)/i;
const COMMITS_PER_SITE = Number(process.env.COMMITS ?? 12);
/** So that one sweeping commit does not decide the result. */
const LINKS_PER_COMMIT = 5;
const HUNK = /^--- a\/(?<path>.*?)\t?$|^@@ -(?<first>\d+)\S* \S+ @@.*\n(?<removed>(?:-.*\n)+)(?<added>(?:\+.*\n)+)/gm;

const linesOf = (block: string): string[] => block.match(/(?<=^[-+]).*/gm) ?? [];
const addressesIn = (line: string): string[] => scanLinks(line, 0).map(({ url, trailer = "" }) => url + trailer);

/** The links within the site that a commit pointed at another address within it. */
function mendedBy(git: Git, commit: string) {
  const diff = git.run(["show", "--format=", "-U0", "--no-renames", "--diff-filter=M", commit]);
  const mended = [];
  let path: string;
  for (const { groups } of `${diff}\n`.matchAll(HUNK)) {
    path = groups.path ?? path;
    const [removed, added] = [groups.removed ?? "", groups.added ?? ""].map(linesOf);
    for (const [offset, text] of removed.length === added.length ? removed.entries() : []) {
      const [before, after] = [text, added[offset]].map(addressesIn);
      for (const [position, old] of before.length === after.length ? before.entries() : []) {
        const theirs = after[position];
        if (old !== theirs && ![old, theirs].some(isExternal))
          mended.push({ path, line: Number(groups.first) + offset, position, old, theirs });
      }
    }
  }
  return mended.filter((link) => MARKDOWN.test(link.path)).slice(0, LINKS_PER_COMMIT);
}

/** Finding renames is most of the cost, so the whole log is read once, and each commit is given its part. */
function withOneLog(git: Git): Git {
  const logs = new Map<string, ReturnType<Git["attempt"]>>();
  const attempt: Git["attempt"] = (args, options) => {
    if (args[0] !== "log") return git.attempt(args, options);
    const whole = args.with(-2, "HEAD");
    if (!logs.has(whole.join())) logs.set(whole.join(), git.attempt(whole, options));
    const log = logs.get(whole.join());
    const ancestors = new Set(git.run(["rev-list", args.at(-2)]).split("\n"));
    const entries = log.stdout.toString().split(/(?<=^|\0)(?=\0\w{40} )/);
    return { ...log, stdout: Buffer.from(entries.filter((entry) => ancestors.has(entry.slice(1, 41))).join("")) };
  };
  return { ...git, attempt };
}

async function* compareAt(git: Git, parent: string, mended: ReturnType<typeof mendedBy>) {
  const files = commitFiles(git, treeEntries(git, parent));
  const site = openSite(files, { config: DEFAULT_CONFIG, history: readHistory(git, parent), log: silentLog });
  const environment = { site, pages: site.pages, log: silentLog, signal: new AbortController().signal };
  const auditors = await Promise.all(
    [brokenLinks, redirectedLinks].map((check) => checkAuditor(check, { kind: check.id }, environment)),
  );
  for (const link of mended.filter(({ path }) => site.pages.includes(path))) {
    const page = site.page(link.path);
    const verdicts = await Promise.all(auditors.map((auditor) => auditor.judge(page)));
    const findings = verdicts.flatMap((verdict) => verdict.findings).filter(({ line }) => line === link.line);
    const fixed = applyEdits(
      page.text,
      findings.flatMap(({ edits = [] }) => edits),
    );
    const ours = addressesIn(fixed.split("\n")[link.line - 1])[link.position];
    const [seen] = await (await linkGraph(site)).linksOf(
      page,
      (each) => each.link.url + (each.link.trailer ?? "") === link.old,
    );
    const unrepaired = seen?.status === "broken" ? "found" : (seen?.status ?? "unseen");
    const outcome = ours === link.theirs ? "identical" : ours === link.old ? unrepaired : "different";
    yield { ...link, ours, outcome, reason: seen?.reason };
  }
}

for (const clone of process.argv.slice(2)) {
  const git = withOneLog(requireGit(clone));
  const log = git.run([
    "rev-list",
    "--no-merges",
    "--min-parents=1",
    "--no-commit-header",
    "--format=%H %P %s",
    "HEAD",
  ]);
  const outcomes: Record<string, number> = {};
  let commits = 0;
  for (const [commit, parent] of log.split("\n").flatMap((line) => (MENDS_LINKS.test(line) ? [line.split(" ")] : []))) {
    const mended = mendedBy(git, commit);
    if (mended.length === 0) continue;
    for await (const { outcome, path, line, old, theirs, ours, reason = "" } of compareAt(git, parent, mended)) {
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      const note = outcome === "different" ? `ours: ${ours}` : reason;
      console.log([outcome, commit.slice(0, 9), `${path}:${line}`, old, theirs, note].join("\t"));
    }
    if (++commits === COMMITS_PER_SITE) break;
  }
  console.log(`# ${clone}`, JSON.stringify(outcomes));
}
