import { CHECKS } from "../checks/registry.ts";
import type { StageContext } from "./context.ts";

/** Fetches history only for a campaign that reads it, so that one commit is enough for all others. */
export function fetchHistoryFor(
  context: StageContext,
  commit: string,
  { check, codeSince }: { readonly check?: string; readonly codeSince?: string },
): void {
  if (codeSince || CHECKS.find(({ id }) => id === check)?.traits?.history) context.fetchHistory?.(commit);
}
