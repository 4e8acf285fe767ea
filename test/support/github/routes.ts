import {
  commentJson,
  commitJson,
  commitsJson,
  eventJson,
  found,
  fullPullJson,
  gitCommitJson,
  INSTALLATION,
  issueJson,
  OWNER,
  PERMISSIONS,
  pullJson,
  refJson,
  repoJson,
  treeEntries,
} from "./json.ts";
import { ALICE, invalid, Refusal } from "./repository.ts";

function contents({ repo, query, raw }, path = "") {
  const sha = found(repo.resolve(`${query.ref ?? repo.defaultBranch}:${path}`));
  if (repo.git(["cat-file", "-t", sha]) === "tree") {
    return {
      unpaged: treeEntries(repo, sha)
        .slice(0, 1000)
        .map((entry) => ({
          name: entry.path,
          path: [path, entry.path].filter(Boolean).join("/"),
          sha: entry.sha,
          size: entry.size ?? 0,
          type: entry.type === "tree" ? "dir" : "file",
        })),
    };
  }
  const bytes = repo.bytes(sha);
  const small = bytes.length <= 1 << 20;
  return raw
    ? bytes
    : {
        type: "file",
        name: path.split("/").at(-1),
        path,
        sha,
        size: bytes.length,
        encoding: small ? "base64" : "none",
        content: small ? bytes.toString("base64") : "",
      };
}

function commitFile({ repo, body, user }, path, content) {
  if ((body.branch ?? repo.defaultBranch) === repo.defaultBranch)
    throw new Refusal(409, "Changes must be made through a pull request.");
  const current = repo.resolve(`${found(repo.tip(body.branch))}:${path}`);
  if (!content) found(current);
  if (current && current !== body.sha) throw new Refusal(body.sha ? 409 : 422, `${path} does not match ${body.sha}`);
  const commit = repo.push({ [path]: content }, body.branch, user, body.message);
  return { commit: gitCommitJson(repo, commit), content: content && { path, sha: repo.resolve(`${commit}:${path}`) } };
}

const updatedSince = (list, { since }) =>
  list.filter((entry) => !since || new Date(entry.updated_at) >= new Date(since));

function listed(items, { state = "open", direction = "desc" }) {
  const matching = items.filter(
    (item) => !item.deleted && !item.transferred && !item.unlisted && (state === "all" || item.state === state),
  );
  return direction === "asc" ? matching : matching.toReversed();
}

function edit({ repo, body, user }, number) {
  const item = repo.item(number);
  if (body.body?.length > 65536) throw invalid("body is too long");
  for (const field of ["title", "body", "assignees"]) if (field in body) item[field] = body[field];
  if (body.labels) {
    item.labels = [];
    repo.attach(item, body.labels);
  }
  if (body.state === "closed" && item.state === "open") repo.close(item, body.state_reason, user);
  if (body.state === "open" && item.state === "closed") repo.reopen(item, user);
  item.updated_at = new Date().toISOString();
  return item;
}

const pull = (repo, number) => found(repo.item(number).head && repo.item(number));

const workflows = (repo) =>
  repo
    .paths()
    .filter((path) => path.startsWith(".github/workflows/"))
    .map((path, i) => ({ id: i + 1, name: path, path, state: "active" }));
const workflow = (repo, id) =>
  found(workflows(repo).find((entry) => entry.path.endsWith(`/${id}`) || String(entry.id) === id));

/** `METHOD path`, where a path that does not start with a slash is under /repos/acme/docs. */
export const routes = {
  "GET /rate_limit": () => ({ resources: { core: { limit: 1000, remaining: 999, reset: 0, used: 1 } } }),
  "GET /user": () => {
    throw new Refusal(403, "Resource not accessible by integration");
  },
  "GET /app": () => ({ id: 1, slug: "contenthawk", name: "ContentHawk", owner: OWNER, permissions: PERMISSIONS }),
  "GET /app/installations": () => [INSTALLATION],
  "POST /app/installations/100/access_tokens": () => ({
    token: "app-token",
    expires_at: new Date(Date.now() + 3600e3).toISOString(),
    permissions: PERMISSIONS,
    repository_selection: "all",
  }),
  "GET /installation/repositories": ({ repo }) => ({ total_count: 1, repositories: [repoJson(repo)] }),
  "GET /repos/acme/\\.github/.*": () => found(null),
  "GET /repos/acme/docs": ({ repo }) => repoJson(repo),
  "GET installation": () => INSTALLATION,
  "GET rules/branches/.+": () => [],
  "GET collaborators/([^/]+)/permission": ({ repo }, login) => {
    const role = login === ALICE.login ? "admin" : repo.writers.includes(login) ? "write" : "read";
    return { permission: role, role_name: role, user: { login } };
  },

  "GET branches": ({ repo }) =>
    repo
      .git(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])
      .split("\n")
      .map((name) => ({ name, commit: { sha: repo.tip(name) }, protected: name === repo.defaultBranch })),
  "GET branches/(.+)": ({ repo }, name) => ({
    name,
    commit: commitJson(repo, found(repo.tip(name))),
    protected: name === repo.defaultBranch,
  }),
  "GET git/refs?/(.+)": ({ repo }, ref) => refJson(repo, `refs/${ref}`),
  "GET git/matching-refs/(.*)": ({ repo }, prefix) => ({
    unpaged: [...repo.refs().keys()].filter((ref) => ref.startsWith(`refs/${prefix}`)).map((ref) => refJson(repo, ref)),
  }),
  "POST git/refs": ({ repo, body }) => {
    if (repo.resolve(body.ref)) throw new Refusal(422, "Reference already exists");
    if (repo.tryGit(["update-ref", body.ref, body.sha]) === null) throw new Refusal(422, "Reference update failed");
    return refJson(repo, body.ref);
  },
  "PATCH git/refs/(.+)": ({ repo, body }, name) => {
    const ref = `refs/${name}`;
    if (!repo.resolve(ref)) throw new Refusal(422, "Reference does not exist");
    if (name === `heads/${repo.defaultBranch}`) throw new Refusal(422, "Changes must be made through a pull request.");
    if (!body.force && !repo.isAncestor(repo.resolve(ref), body.sha))
      throw new Refusal(422, "Update is not a fast forward");
    repo.git(["update-ref", ref, body.sha]);
    return refJson(repo, ref);
  },
  "DELETE git/refs/(.+)": ({ repo, user }, name) => {
    if (!repo.resolve(`refs/${name}`)) throw new Refusal(422, "Reference does not exist");
    for (const open of listed(repo.pulls, {}))
      if (`heads/${open.head}` === name && !open.fork) repo.close(open, null, user);
    repo.git(["update-ref", "-d", `refs/${name}`]);
  },
  "GET git/commits/(.+)": ({ repo }, sha) => gitCommitJson(repo, sha),
  "POST git/commits": ({ repo, body, user }) =>
    gitCommitJson(repo, repo.writeCommit(body.tree, body.parents ?? [], body.message, user)),
  "GET git/trees/(.+)": ({ repo, query }, name) => {
    const sha = found(repo.resolve(`${found(repo.resolve(name))}^{tree}`));
    const tree = treeEntries(repo, sha, "recursive" in query);
    return { sha, truncated: tree.length > repo.treeLimit, tree: tree.slice(0, repo.treeLimit) };
  },
  "POST git/trees": ({ repo, body }) => {
    const sha = repo.writeTree(body.base_tree, body.tree);
    return { sha, truncated: false, tree: treeEntries(repo, sha) };
  },
  "GET git/blobs/(\\w+)": ({ repo, raw }, sha) => {
    const bytes = repo.bytes(found(repo.resolve(`${sha}^{blob}`)));
    return raw ? bytes : { sha, size: bytes.length, encoding: "base64", content: bytes.toString("base64") };
  },
  "POST git/blobs": ({ repo, body }) => ({
    sha: repo.store(Buffer.from(body.content, body.encoding === "base64" ? "base64" : "utf8")),
  }),
  "GET contents(?:/(.*))?": contents,
  "PUT contents/(.+)": (call, path) => commitFile(call, path, Buffer.from(call.body.content, "base64")),
  "DELETE contents/(.+)": (call, path) => commitFile(call, path, null),
  "GET commits": ({ repo, query }) =>
    commitsJson(repo, [
      found(repo.resolve(query.sha ?? repo.defaultBranch)),
      "--",
      ...(query.path ? [query.path] : []),
    ]),
  "GET commits/(.+)": ({ repo }, name) => {
    const commit = commitJson(repo, name.replace(/^heads\//, "refs/heads/"));
    return { ...commit, files: commit.parents.length ? repo.changes(commit.parents[0].sha, commit.sha) : [] };
  },
  "GET compare/(.+)\\.\\.\\.(.+)": ({ repo }, ...names) => {
    const [base, head] = names.map((name) => found(repo.resolve(`${name.replace(/^acme:/, "")}^{commit}`)));
    found(repo.tryGit(["merge-base", base, head]));
    const commits = commitsJson(repo, ["--reverse", `${base}..${head}`]);
    const behind = Number(repo.git(["rev-list", "--count", `${head}..${base}`]));
    return {
      status: commits.length ? (behind ? "diverged" : "ahead") : behind ? "behind" : "identical",
      ahead_by: commits.length,
      behind_by: behind,
      total_commits: commits.length,
      commits,
      base_commit: commitJson(repo, base),
      merge_base_commit: commitJson(repo, repo.git(["merge-base", base, head])),
      files: repo.changes(base, head).slice(0, 300),
    };
  },

  "GET labels": ({ repo }) => repo.labels,
  "GET labels/(.+)": ({ repo }, name) => found(repo.label(name)),
  "POST labels": ({ repo, body }) => repo.addLabel(body),
  "PATCH labels/(.+)": ({ repo, body: { new_name, ...rest } }, name) =>
    Object.assign(found(repo.label(name)), rest, new_name && { name: new_name }),

  "GET issues": ({ repo, query }) =>
    listed(updatedSince(repo.items, query), query)
      .filter((item) => (query.labels?.split(",") ?? []).every((name) => item.labels.includes(repo.label(name))))
      .filter((item) => !query.creator || item.user.login === query.creator)
      .map((item) => issueJson(repo, item)),
  "POST issues": ({ repo, body: { title, body, labels, assignees }, user }) => {
    if (repo.settings.has_issues === false) throw new Refusal(410, "Issues has been disabled in this repository.");
    if (assignees?.some((login) => !repo.writers.includes(login)))
      throw invalid("cannot be assigned", "invalid", "assignees");
    return issueJson(repo, repo.open({ title, body, labels, assignees }, user));
  },
  "GET issues/(\\d+)": ({ repo }, n) => issueJson(repo, repo.item(n)),
  "PATCH issues/(\\d+)": (call, n) => issueJson(call.repo, edit(call, n)),
  "GET issues/(\\d+)/events": ({ repo }, n) =>
    repo.events.filter((event) => event.number === repo.item(n).number).map(eventJson),
  "GET issues/(\\d+)/labels": ({ repo }, n) => repo.item(n).labels,
  "POST issues/(\\d+)/labels": ({ repo, body }, n) => {
    repo.attach(repo.item(n), body.labels ?? body);
    return { unpaged: repo.item(n).labels };
  },
  "DELETE issues/(\\d+)/labels/(.+)": ({ repo }, n, name) => {
    const item = repo.item(n);
    item.labels = item.labels.filter((label) => label !== found(repo.label(name)));
    return { unpaged: item.labels };
  },
  "POST issues/(\\d+)/assignees": ({ repo, body }, n) => {
    const item = repo.item(n);
    item.assignees = [
      ...new Set([...item.assignees, ...body.assignees.filter((login) => repo.writers.includes(login))]),
    ];
    return issueJson(repo, repo.item(n));
  },
  "GET issues/comments": ({ repo, query }) => updatedSince(repo.comments, query).map(commentJson),
  "GET issues/(\\d+)/comments": ({ repo, query }, n) =>
    repo.item(n) &&
    updatedSince(repo.comments, query)
      .filter((c) => c.number === Number(n))
      .map(commentJson),
  "POST issues/(\\d+)/comments": ({ repo, body, user }, n) => commentJson(repo.comment(repo.item(n), body.body, user)),
  "PATCH issues/comments/(\\d+)": ({ repo, body }, id) =>
    commentJson(Object.assign(found(repo.comments[id - 1]), { body: body.body })),
  "POST issues/(?:comments/)?\\d+/reactions": ({ body }) => ({ id: 1, content: body.content }),

  "GET pulls": ({ repo, query }) =>
    listed(repo.pulls, query)
      .filter(
        (p) =>
          (!query.head?.includes(":") || query.head === `${p.fork ?? "acme"}:${p.head}`) &&
          (!query.base || query.base === p.base),
      )
      .map((p) => pullJson(repo, p)),
  "POST pulls": ({ repo, body, user }) => fullPullJson(repo, repo.openPull(body, user)),
  "GET pulls/(\\d+)": ({ repo }, n) => fullPullJson(repo, pull(repo, n)),
  "PATCH pulls/(\\d+)": (call, n) => fullPullJson(call.repo, edit(call, pull(call.repo, n).number)),
  "GET pulls/(\\d+)/files": ({ repo }, n) => repo.changes(repo.tip(pull(repo, n).base), repo.headOf(pull(repo, n))),
  "GET pulls/(\\d+)/commits": ({ repo }, n) =>
    commitsJson(repo, ["--reverse", `${repo.tip(pull(repo, n).base)}..${repo.headOf(pull(repo, n))}`]),
  "GET pulls/(?:\\d+/)?(?:reviews|comments)": () => [],
  "POST pulls/(\\d+)/requested_reviewers": ({ repo, body: { reviewers = [], team_reviewers = [] } }, n) => {
    if (reviewers.some((login) => !repo.writers.includes(login)))
      throw new Refusal(422, "Reviews may only be requested from collaborators.");
    pull(repo, n).reviewers.push(...reviewers, ...team_reviewers.map((team) => `acme/${team}`));
    return pullJson(repo, pull(repo, n));
  },
  "PUT pulls/(\\d+)/merge": ({ repo, user }, n) => ({ merged: true, sha: repo.merge(pull(repo, n), user) }),

  "GET actions/workflows": ({ repo }) => ({ total_count: workflows(repo).length, workflows: workflows(repo) }),
  "GET actions/workflows/([^/]+)": ({ repo }, id) => workflow(repo, id),
  "GET actions/workflows/([^/]+)/runs": ({ repo }, id) => {
    const runs = workflow(repo, id) && repo.runs.of(id);
    return { total_count: runs.length, workflow_runs: runs };
  },
  "POST actions/workflows/([^/]+)/dispatches": ({ repo, body }, id) => {
    if (workflow(repo, id)) repo.runs.queue(id);
    repo.dispatches.push({ workflow: workflow(repo, id).path.split("/").at(-1), ...body });
  },
};
