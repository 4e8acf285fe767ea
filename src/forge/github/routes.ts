// Every route that ContentHawk uses, under its repository's path, with the type that Octokit gives its reply.
import type { RestEndpointMethodTypes as Methods } from "@octokit/rest";

export type Data<Group extends keyof Methods, Name extends keyof Methods[Group]> = Methods[Group][Name] extends {
  response: { data: infer Body };
}
  ? Body
  : never;

export interface Reads {
  /** Octokit's description does not have `has_pull_requests` yet. */
  "": Data<"repos", "get"> & { has_pull_requests?: boolean };
  [path: `collaborators/${string}/permission`]: Data<"repos", "getCollaboratorPermissionLevel">;
  [path: `compare/${string}`]: Data<"repos", "compareCommitsWithBasehead">;
  [path: `contents/${string}`]: Data<"repos", "getContent">;
  [path: `rules/branches/${string}`]: Data<"repos", "getBranchRules">;

  [path: `git/blobs/${string}`]: Data<"git", "getBlob">;
  [path: `git/commits/${string}`]: Data<"git", "getCommit">;
  [path: `git/trees/${string}`]: Data<"git", "getTree">;
  [path: `git/ref/${string}`]: Data<"git", "getRef">;
  [path: `git/matching-refs/${string}`]: Data<"git", "listMatchingRefs">;

  issues: Data<"issues", "listForRepo">;
  [path: `issues/${number}`]: Data<"issues", "get">;
  [path: `issues/${number}/comments`]: Data<"issues", "listComments">;
  [path: `labels/${string}`]: Data<"issues", "getLabel">;
  pulls: Data<"pulls", "list">;
  [path: `pulls/${number}`]: Data<"pulls", "get">;

  [path: `actions/workflows/${string}.yml`]: Data<"actions", "getWorkflow">;
  [path: `actions/workflows/${string}/runs`]: Data<"actions", "listWorkflowRuns">;
  "actions/permissions": Data<"actions", "getGithubActionsPermissionsRepository">;
  "actions/permissions/workflow": Data<"actions", "getGithubActionsDefaultWorkflowPermissionsRepository">;
  "actions/secrets": Data<"actions", "listRepoSecrets">;
  [path: `actions/secrets/${string}`]: Data<"actions", "getRepoSecret">;
  "actions/variables": Data<"actions", "listRepoVariables">;
  [path: `actions/variables/${string}`]: Data<"actions", "getRepoVariable">;
}

export interface Writes {
  POST: {
    "git/blobs": Data<"git", "createBlob">;
    "git/commits": Data<"git", "createCommit">;
    "git/trees": Data<"git", "createTree">;
    "git/refs": Data<"git", "createRef">;
    issues: Data<"issues", "create">;
    [path: `issues/${number}/assignees`]: Data<"issues", "addAssignees">;
    [path: `issues/${number}/comments`]: Data<"issues", "createComment">;
    [path: `issues/${number}/labels`]: Data<"issues", "addLabels">;
    labels: Data<"issues", "createLabel">;
    pulls: Data<"pulls", "create">;
    [path: `pulls/${number}/requested_reviewers`]: Data<"pulls", "requestReviewers">;
    [path: `actions/workflows/${string}/dispatches`]: unknown;
  };
  PATCH: {
    [path: `git/refs/${string}`]: Data<"git", "updateRef">;
    [path: `issues/${number}`]: Data<"issues", "update">;
    [path: `pulls/${number}`]: Data<"pulls", "update">;
  };
  DELETE: {
    [path: `git/refs/${string}`]: unknown;
    [path: `issues/${number}/labels/${string}`]: Data<"issues", "removeLabel">;
  };
}
