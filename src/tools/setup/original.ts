import type { Checkout } from "./checkout.ts";
import { AGENT_COMMAND_PATH } from "./files.ts";
import { WORKFLOWS_FOLDER } from "./workflows.ts";

const AGENTIC_WORKFLOW = /\/content-(campaign|catalog|judge|judge-pr|fixer|snapshot-done)\.(md|lock\.yml)$/;

/** What the original ContentHawk installed. Its workflows would judge the same snapshots, and file each issue twice. */
export function filesOfTheOriginal(checkout: Checkout): string[] {
  const workflows = checkout.list(WORKFLOWS_FOLDER).filter((path) => AGENTIC_WORKFLOW.test(path));
  if (workflows.length === 0) return [];
  const isItsCommand = checkout.read(AGENT_COMMAND_PATH)?.includes("start_campaign") === false;
  return [
    ...workflows,
    ...checkout.list(".github/actions/guard-open-pr"),
    ...(isItsCommand ? [AGENT_COMMAND_PATH] : []),
  ];
}

export function adviceOnTheOriginal(paths: readonly string[]): string {
  const quoted = paths.map((path) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`));
  return `Keep its snapshots, which carry on. Remove the rest, then run init again: git rm ${quoted.join(" ")}`;
}
