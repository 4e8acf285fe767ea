// Which webhooks ask for which work. It is decided from the payload alone, so any other event costs no request.
import type { Context, Probot } from "probot";
import { readInstruction } from "../../campaign/instruction.ts";
import { readMarker } from "../../campaign/marker.ts";
import { BRANCH_PREFIX, NEEDS_HUMAN_LABEL, WORKFLOW_OF } from "../../campaign/names.ts";
import { HOME_FOLDER } from "../../config/config.ts";
import { clip } from "../../core/text.ts";
import { issuesClosedBy } from "../../forge/github/closing-keywords.ts";
import { setUpBy, type Target, type Work } from "./work.ts";

type Payload<Name extends Parameters<Probot["webhooks"]["receive"]>[0]["name"]> = Context<Name>["payload"];

interface Origin {
  readonly installation?: { readonly id: number };
  readonly repository?: { readonly full_name: string };
  readonly sender?: { readonly login: string };
}

export interface Listener {
  wake(target: Target, work: Work): void;
  isSelf(login: string): boolean;
}

const ISSUE_EVENTS = ["issues.closed", "issues.reopened", "issues.deleted", "issues.transferred"] as const;
const LONGEST_COMMAND = 300;

export function listenTo(probot: Probot, { wake, isSelf }: Listener): void {
  const ask = ({ installation, repository }: Origin, work: Work | null): void => {
    if (work && installation && repository)
      wake({ installation: installation.id, repository: repository.full_name }, work);
  };
  // The visit that made a write has looked at its outcome already.
  const askUnlessOwn = (origin: Origin, work: Work | null): void =>
    ask(origin, isSelf(origin.sender?.login ?? "") ? null : work);
  const offerSetUp = (
    { id, permissions }: Payload<"installation_repositories">["installation"],
    added: Origin["repository"][],
  ): void => {
    for (const repository of added) ask({ installation: { id }, repository }, { setUp: setUpBy(permissions) });
  };

  probot.on("push", ({ payload }) => ask(payload, onPush(payload)));
  probot.on([...ISSUE_EVENTS], ({ payload }) => askUnlessOwn(payload, onIssue(payload.issue)));
  probot.on("issues.unlabeled", ({ payload }) => {
    if (payload.label?.name.toLowerCase() === NEEDS_HUMAN_LABEL) askUnlessOwn(payload, onIssue(payload.issue));
  });
  probot.on(["pull_request.closed", "pull_request.reopened"], ({ payload }) => askUnlessOwn(payload, onPull(payload)));
  probot.on("issue_comment.created", ({ payload }) => ask(payload, onComment(payload)));
  probot.on("workflow_run.completed", ({ payload }) => ask(payload, onRunEnded(payload.workflow_run)));
  probot.on(["installation.created", "installation.new_permissions_accepted"], ({ payload }) =>
    offerSetUp(payload.installation, payload.repositories ?? []),
  );
  probot.on("installation_repositories.added", ({ payload }) =>
    offerSetUp(payload.installation, payload.repositories_added),
  );
}

/** Any push may put a fix in conflict. One that removes the last snapshot still has a dashboard to correct. */
function onPush({ ref, repository, commits }: Payload<"push">): Work | null {
  if (ref !== `refs/heads/${repository.default_branch}`) return null;
  const removed = commits?.flatMap((commit) => commit.removed ?? []) ?? [];
  return { look: removed.some((path) => path.startsWith(`${HOME_FOLDER}/`)) ? "always" : "if-running" };
}

function onIssue({ title, body }: { title: string; body: string | null }): Work | null {
  // People rewrite bodies, marker and all.
  const isAudit = readMarker(body ?? "")?.kind === "audit" || title.includes("ContentHawk - Content Audit");
  return isAudit ? { look: "if-running" } : null;
}

function onPull({ pull_request: { head, body }, repository }: Payload<"pull_request">): Work | null {
  if (head.ref.startsWith(BRANCH_PREFIX) && head.repo?.id === repository.id) return { look: "always" };
  // A person's PR keeps the fixer from the issues that it closes.
  return issuesClosedBy(body ?? "", repository.full_name).length > 0 ? { look: "if-running" } : null;
}

function onComment({ comment: { id, user, body }, issue }: Payload<"issue_comment">): Work | null {
  const instruction = readInstruction(body);
  if (!user || user.type === "Bot" || !(instruction || /^\/contenthawk(\s|$)/i.test(body))) return null;
  const line = instruction ? clip(`/contenthawk ${instruction.verb} ${instruction.rest}`, LONGEST_COMMAND) : "";
  return { commands: [{ id, number: issue.number, author: { login: user.login, isBot: false }, body: line }] };
}

/** What fell due while it ran was not dispatched then. */
function onRunEnded({ path, conclusion }: Payload<"workflow_run">["workflow_run"]): Work | null {
  const isStage = Object.values(WORKFLOW_OF).some((name) => path.startsWith(`.github/workflows/${name}`));
  return isStage && conclusion !== "skipped" ? { look: "if-running" } : null;
}
