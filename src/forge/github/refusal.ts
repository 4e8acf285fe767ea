import { ContentHawkError, SystemicError } from "../../core/errors.ts";
import { clip } from "../../core/text.ts";
import { type Call, complaintOf, type Reply } from "./exchange.ts";

/** The cause of every error that stands for a 3xx or a 4xx. Such a request took no effect. */
class Refusal {
  readonly status: number;
  readonly complaint: string;

  constructor(reply: Reply) {
    this.status = reply.status;
    this.complaint = complaintOf(reply);
  }
}

/** Whether GitHub refused a request with one of these statuses, saying something like this. */
export function isRefusal(error: unknown, statuses: number | readonly number[], saying = /^/): boolean {
  const cause = error instanceof Error ? error.cause : null;
  return cause instanceof Refusal && [statuses].flat().includes(cause.status) && saying.test(cause.complaint);
}

/** For `catch`, where these refusals are an answer: there is no such thing. */
export function nullOn(statuses: number | readonly number[], saying?: RegExp): (error: unknown) => null {
  return (error) => {
    if (isRefusal(error, statuses, saying)) return null;
    throw error;
  };
}

export const REMEDIES = {
  archived: "The repository is archived. Unarchive it under Settings > General > Danger Zone.",
  issuesOff: "Issues are disabled. Turn them on under Settings > General > Features.",
  pullsOff: "Pull requests are disabled. Turn them on under Settings > General > Features.",
  reader: "The token's owner needs write permission. Grant it under Settings > Collaborators.",
  ruleset:
    "A ruleset or a branch protection forbids it. Under Settings > Rules, exempt the branches ContentHawk/**/*, " +
    "or let ContentHawk bypass the rule.",
} as const;

const REMEDY_BY_COMPLAINT: readonly (readonly [RegExp, string])[] = [
  [
    /not permitted to create or approve pull requests/i,
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, ' +
      "in the organisation too if it is greyed out. Then run again.",
  ],
  [/was archived|is archived/i, REMEDIES.archived],
  [/issues (are|has been|have been) disabled/i, REMEDIES.issuesOff],
  [/pull requests (are|has been|have been) disabled/i, REMEDIES.pullsOff],
  [/rule violations|protected (branch|ref)|must be made through a pull request/i, REMEDIES.ruleset],
  [/must have push access/i, REMEDIES.reader],
  [/\bSAML\b/, "Authorise the token for the organisation's single sign-on."],
  [/IP allow list/i, "Add this machine's address to the organisation's IP allow list."],
  [/repository is empty/i, "The repository has no commits. Push the site first."],
  [/without .?workflows?.? (permission|scope)/i, missingPermission("workflows: write")],
];

export function missingPermission(permission: string): string {
  return (
    `The token needs the permission "${permission}". ` +
    "Grant it under `permissions:` in the workflow, or in the settings of the App or the token."
  );
}

export function notGitHub(what: string): SystemicError {
  return new SystemicError(
    `The reply about ${what} is not one that GitHub gives. Check GITHUB_API_URL, and any proxy.`,
  );
}

/** An error that says what GitHub refused and, if we know it, what to change. `path` is under the repository's. */
export function explainRefusal(repository: string, method: Call["method"], path: string, reply: Reply): Error {
  const cause = new Refusal(reply);
  const request = `${method} ${[repository, path].filter(Boolean).join("/")}`;
  const what = `GitHub refused ${request} (${cause.status}: ${clip(cause.complaint, 300)}).`;
  const remedy =
    REMEDY_BY_COMPLAINT.find(([pattern]) => pattern.test(cause.complaint))?.[1] ??
    remedyByStatus(repository, method, path, cause.status);
  return remedy ? new SystemicError(`${what} ${remedy}`, { cause }) : new ContentHawkError(what, { cause });
}

function remedyByStatus(repository: string, method: Call["method"], path: string, status: number): string | null {
  if (status === 401) return "The token is wrong, expired or revoked. Give a valid one, or install the App again.";
  if (status < 400) return "It has moved. If the repository was renamed or transferred, use its new name.";
  if (status === 404 && path === "") {
    return `There is no repository ${repository}, or the token cannot see it. Check the name, the token's repositories and GITHUB_API_URL.`;
  }
  const lacking = missingPermission(`${permissionFor(path)}: ${method === "GET" ? "read" : "write"}`);
  // GitHub answers 404 where a 403 would reveal that something exists.
  if (status === 404) return `If it exists, the token may not reach it. ${lacking}`;
  return status === 403 ? lacking : null;
}

function permissionFor(path: string): string {
  if (/^(issues|labels)/.test(path)) return "issues";
  if (path.startsWith("pulls")) return "pull-requests";
  if (path.startsWith("actions")) return "actions";
  return /^(git|compare)/.test(path) ? "contents" : "metadata";
}
