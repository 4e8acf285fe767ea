// The repositories under load, and the webhooks that they send.
export const ROWS = { pages: 500, issues: 30 };
export const BOT = { login: "github-actions[bot]", type: "Bot" };

const ONE_RUNNING_IN = 5;
const THEN = "2026-01-05T00:00:00Z";
/** Real payloads are mostly addresses, which take time to receive, verify and parse. */
const ADDRESSES = Object.fromEntries(
  Array.from({ length: 120 }, (_, index) => [`link_${index}_url`, `https://github.example/repos/org/site/${index}`]),
);

const pageOf = (number) => `docs/page-${number}.md`;
const numbers = Array.from({ length: ROWS.pages }, (_, index) => index + 1);
const rowOf = (n) => `| ${pageOf(n)} | uncategorized | - | - | - | ${n <= ROWS.issues ? `Issue #${n}` : "pending"} |`;
const text = `# Content Campaign

## Agent Configuration

| Field | Value |
|---|---|
| Intent | Replace "Azure AD" with "Entra ID" |
| Label | \`entra\` |

## Files to Review

| Path | CategoryList | Created | LastUpdated | CheckedDate | CheckResult |
|---|---|---|---|---|---|
${numbers.map(rowOf).join("\n")}
`;

export const SNAPSHOT = {
  name: "2026-01-05_Snapshot_entra.md",
  base64: Buffer.from(text).toString("base64"),
  size: text.length,
  tree: (sha) =>
    [`.github/ContentHawk/TODO/${SNAPSHOT.name}`, ...numbers.map(pageOf)].map((path) => ({
      path,
      mode: "100644",
      sha,
    })),
};

export function fleetOf(size, installations) {
  return Array.from({ length: size }, (_, index) => {
    const installation = 1 + Math.floor((index * installations) / size);
    return {
      id: index + 1,
      installation,
      name: `org-${installation}/site-${index}`,
      running: index % ONE_RUNNING_IN === 0,
    };
  });
}

export function recordOf({ id, name }) {
  return { id, full_name: name, default_branch: "main", pushed_at: THEN };
}

export function auditOf(number) {
  const marker = JSON.stringify({ v: 1, kind: "audit", label: "entra", path: pageOf(number) });
  return {
    number,
    title: `🦅 ContentHawk - Content Audit: ${pageOf(number)}`,
    body: `<!-- contenthawk ${marker} -->\n\n${"A finding. ".repeat(100)}`,
    user: BOT,
    labels: [{ name: "entra" }],
    state: "open",
    comments: 0,
    created_at: THEN,
    updated_at: THEN,
    closed_at: null,
  };
}

function sentBy(repo, events) {
  const origin = { repository: { ...recordOf(repo), ...ADDRESSES }, installation: { id: repo.installation } };
  return events.map(([name, payload]) => [name, { ...origin, sender: { login: "editor" }, ...payload }]);
}

/** What merging a fix of three pages sends; or, without a campaign, five pushes. */
export function burstOf(repo) {
  const push = ["push", { ref: "refs/heads/main", commits: [] }];
  if (!repo.running) return sentBy(repo, Array(5).fill(push));
  const head = { ref: "ContentHawk/fixer/entra/1", repo: { id: repo.id } };
  const closed = [1, 2, 3].map((number) => ["issues", { action: "closed", issue: auditOf(number) }]);
  return sentBy(repo, [push, ["pull_request", { action: "closed", pull_request: { head } }], ...closed]);
}

export function unrelatedOf(repo) {
  const issue = { number: 2000, title: "A bug", body: "It crashes." };
  return sentBy(repo, [
    ["push", { ref: "refs/heads/feature", commits: [] }],
    ["issues", { action: "closed", issue }],
    ["issue_comment", { action: "created", issue, comment: { id: 1, body: "Thanks!", user: { type: "User" } } }],
    ["pull_request", { action: "closed", pull_request: { head: { ref: "feature", repo: { id: repo.id } } } }],
    ["workflow_run", { action: "completed", workflow_run: { path: ".github/workflows/ci.yml" } }],
  ]);
}
