// What GitHub's replies hold: the commonly used fields only.
import { pathToFileURL } from "node:url";
import { ACTIONS_BOT, ALICE, APP_BOT, Refusal } from "./repository.ts";

const WEB = "https://github.example/acme/docs";
export const OWNER = { login: "acme", id: 1, type: "Organization" };
export const PERMISSIONS = {
  actions: "write",
  contents: "write",
  issues: "write",
  metadata: "read",
  pull_requests: "write",
  workflows: "write",
};
export const INSTALLATION = {
  id: 100,
  app_id: 1,
  app_slug: "contenthawk",
  account: OWNER,
  permissions: PERMISSIONS,
  suspended_at: null,
};

export const found = (value) => {
  if (!value) throw new Refusal(404, "Not Found");
  return value;
};
const userJson = ({ login, id, type }) => ({ login, id, type });

export const repoJson = (repo) => ({
  id: 1,
  name: "docs",
  full_name: "acme/docs",
  owner: OWNER,
  private: false,
  archived: false,
  html_url: WEB,
  default_branch: repo.defaultBranch,
  has_issues: true,
  has_pull_requests: true,
  clone_url: pathToFileURL(repo.dir).href,
  permissions: { admin: false, push: true, pull: true },
  ...repo.settings,
});

export const issueJson = (repo, item) => ({
  id: 1000 + item.number,
  node_id: `I_${item.number}`,
  number: item.number,
  title: item.title,
  body: item.body,
  state: item.state,
  state_reason: item.state_reason,
  labels: item.labels,
  locked: false,
  user: userJson(item.user),
  author_association: item.user.association,
  assignees: item.assignees.map((login) => ({ login })),
  closed_by: item.closed_by ? userJson(item.closed_by) : null,
  comments: repo.comments.filter((c) => c.number === item.number).length,
  created_at: item.created_at,
  updated_at: item.updated_at,
  closed_at: item.closed_at,
  html_url: `${WEB}/${item.head ? "pull" : "issues"}/${item.number}`,
  repository_url: `${repo.api}/repos/acme/docs`,
  ...(item.head && {
    draft: item.draft,
    pull_request: { merged_at: item.merged_at, html_url: `${WEB}/pull/${item.number}` },
  }),
});

export function pullJson(repo, pull) {
  const { pull_request, state_reason, closed_by, comments, repository_url, ...common } = issueJson(repo, pull);
  const side = (ref, sha) => ({ ref, sha, label: `acme:${ref}`, repo: repoJson(repo), user: OWNER });
  const head = repo.headOf(pull);
  const fork = pull.fork && {
    label: `${pull.fork}:${pull.head}`,
    repo: { id: 2, name: "docs", full_name: `${pull.fork}/docs`, fork: true },
  };
  // base.sha does not follow the base branch as it moves on.
  return {
    ...common,
    merged_at: pull.merged_at,
    requested_reviewers: pull.reviewers.map((login) => ({ login })),
    head: { ...side(pull.head, head), ...fork },
    base: side(pull.base, repo.tryGit(["merge-base", repo.tip(pull.base) ?? pull.base, head])),
  };
}

/** One PR has fields that a list of them lacks. */
export function fullPullJson(repo, pull) {
  const listing = pullJson(repo, pull);
  const [base, head] = [listing.base.sha, listing.head.sha];
  const mergeable = pull.state === "open" ? repo.mergedTree(pull) !== null : null;
  return {
    ...listing,
    merged: pull.merged_at !== null,
    merged_by: pull.merged_at && userJson(pull.closed_by),
    mergeable,
    mergeable_state: mergeable === false ? "dirty" : "clean",
    comments: issueJson(repo, pull).comments,
    review_comments: 0,
    commits: Number(repo.git(["rev-list", "--count", `${base}..${head}`])),
    changed_files: repo.changes(base, head).length,
  };
}

export const commentJson = ({ number, user, ...comment }) => ({
  ...comment,
  user: userJson(user),
  author_association: user.association,
  html_url: `${WEB}/issues/${number}#issuecomment-${comment.id}`,
  issue_url: `${WEB}/issues/${number}`,
});

export const eventJson = ({ number, user, ...event }, i) => ({
  id: i + 1,
  ...event,
  actor: userJson(user),
  commit_id: null,
});

export const refJson = (repo, ref) => ({ ref, object: { type: "commit", sha: found(repo.resolve(ref)) } });

export function gitCommitJson(repo, name) {
  const sha = found(repo.resolve(`${name}^{commit}`));
  const [tree, parents, who, email, date, message] = repo
    .git(["show", "-s", "--format=%T%x00%P%x00%an%x00%ae%x00%aI%x00%B", sha])
    .split("\0");
  const author = { name: who, email, date };
  return {
    sha,
    message,
    author,
    committer: author,
    tree: { sha: tree },
    parents: parents
      .split(" ")
      .filter(Boolean)
      .map((p) => ({ sha: p })),
  };
}

export function commitJson(repo, name) {
  const { sha, parents, ...commit } = gitCommitJson(repo, name);
  const user = [ALICE, ACTIONS_BOT, APP_BOT].find((u) => u.login === commit.author.name);
  return { sha, parents, commit, author: user ? userJson(user) : null, committer: user ? userJson(user) : null };
}

export const commitsJson = (repo, args) =>
  repo
    .git(["rev-list", ...args])
    .split("\n")
    .filter(Boolean)
    .map((sha) => commitJson(repo, sha));

export function treeEntries(repo, tree, recursive) {
  return repo
    .git(["ls-tree", "-zl", ...(recursive ? ["-rt"] : []), tree])
    .split("\0")
    .filter(Boolean)
    .map((line) => {
      const [, mode, type, sha, size, path] = line.match(/^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s);
      return { path, mode, type, sha, ...(type === "blob" && { size: Number(size) }) };
    });
}
