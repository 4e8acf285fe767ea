// What init would do to each file. It is all worked out before anything is written.

import { CONFIG_PATH } from "../../config/config.ts";
import { isSafePath } from "../../core/files.ts";
import { isRecord, parseRecord } from "../../core/json.ts";
import { MCP_SERVER } from "./agent-command.ts";
import type { Checkout } from "./checkout.ts";
import { ACTIONS_FOLDER, BUNDLE_FOLDER, isBundled, type SetupFile } from "./files.ts";
import { mergeEdits } from "./merge.ts";
import { RECORD_PATH, type SetupRecord } from "./record.ts";
import { PR_CHECK_PATH } from "./workflows.ts";

export interface Change {
  readonly path: string;
  /** `merged` keeps the user's edits. `proposed` is a file beside one of theirs that could not be merged. */
  readonly outcome: "created" | "updated" | "merged" | "proposed" | "removed";
  readonly content: string | null;
}

export const MCP_PATH = ".mcp.json";
export const PROPOSAL_ENDING = ".new";

export function planChanges(checkout: Checkout, files: readonly SetupFile[], record: SetupRecord | null): Change[] {
  const originals = record?.originals ?? {};
  const wanted = new Set(files.map(({ path }) => path));
  // Anyone who can merge can edit the record, so it is believed only about the files that are ours.
  const unedited = Object.keys(originals).filter(
    (path) =>
      isSafePath(path) &&
      (path.startsWith(`${ACTIONS_FOLDER}/`) || path === PR_CHECK_PATH) &&
      checkout.read(path) === originals[path],
  );
  const stale = [...checkout.list(BUNDLE_FOLDER), ...unedited].filter((path) => !wanted.has(path));
  return [
    ...stale.map(removal),
    ...serverEntry(checkout.read(MCP_PATH)),
    // The record comes last, so that an upgrade which is cut short can be run again.
    ...files.flatMap((file) => changesTo(file, checkout, originals[file.path])),
  ];
}

export function applyChanges(checkout: Checkout, changes: readonly Change[]): void {
  for (const { path, content } of changes) checkout.write(path, content, path.startsWith(`${ACTIONS_FOLDER}/`));
}

function changesTo({ path, content }: SetupFile, checkout: Checkout, original: string | undefined): Change[] {
  const [edited, upgraded] = [checkout.read(path), content.replaceAll("\r\n", "\n")];
  const proposal = `${path}${PROPOSAL_ENDING}`;
  const isProposed = checkout.read(proposal) !== null;
  const settled = isProposed ? [removal(proposal)] : [];
  if (edited === null) return [{ path, outcome: "created", content }, ...settled];
  if (path === CONFIG_PATH) return [];
  if (edited === upgraded) return settled;
  if (edited === original || isBundled(path) || path === RECORD_PATH)
    return [{ path, outcome: "updated", content }, ...settled];
  if (upgraded === original && !isProposed) return [];

  // While a proposal waits, the user's file does not descend from the recorded original.
  const merged = original === undefined || isProposed ? null : mergeEdits({ edited, original, upgraded });
  if (merged === null) return [{ path: proposal, outcome: "proposed", content }];
  return merged === edited ? [] : [{ path, outcome: "merged", content: merged }];
}

function removal(path: string): Change {
  return { path, outcome: "removed", content: null };
}

/** An entry that is there already is the user's. A file that cannot be read gets a proposal beside it. */
export function serverEntry(text: string | null): Change[] {
  const settings = parseRecord(text?.trim() || "{}");
  const servers = settings?.mcpServers ?? {};
  const withOurs = (others: object, rest: object): string => {
    const indentation = /^[ \t]+(?=")/m.exec(text ?? "")?.[0] ?? 2;
    return `${JSON.stringify({ ...rest, mcpServers: { ...others, contenthawk: MCP_SERVER } }, null, indentation)}\n`;
  };
  if (settings && isRecord(servers)) {
    if (Object.hasOwn(servers, "contenthawk")) return [];
    return [{ path: MCP_PATH, outcome: text === null ? "created" : "merged", content: withOurs(servers, settings) }];
  }
  if (text?.includes('"contenthawk"')) return [];
  return [{ path: `${MCP_PATH}${PROPOSAL_ENDING}`, outcome: "proposed", content: withOurs({}, {}) }];
}
