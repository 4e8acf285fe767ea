import { isCampaignLabel } from "../../campaign/label.ts";
import {
  branchOf,
  DASHBOARD_LABEL,
  DONE_FOLDER,
  labelFrom,
  labelInPath,
  NEEDS_HUMAN_LABEL,
} from "../../campaign/names.ts";
import { openPullOn } from "../../campaign/propose.ts";
import { decodeCell } from "../../campaign/snapshot/cells.ts";
import type { Repository } from "../../campaign/state.ts";
import { catalogTitle } from "../../campaign/text/catalog.ts";
import { ours } from "../../campaign/trust.ts";
import { InputError } from "../../core/errors.ts";
import type { Forge } from "../../forge/forge.ts";
import { isSameSentence } from "../../plan/inputs.ts";

const TWIN = "a running campaign with the same intent";

/** A label that is free, or that an interrupted run of this same campaign left. A derived one is numbered to be so. */
export async function claimLabel(
  forge: Forge,
  repository: Repository,
  intent: string,
  chosen?: string,
): Promise<string> {
  for (let serial = 1; ; serial++) {
    const label = chosen || (serial === 1 ? labelFrom(intent) : `${labelFrom(intent)}-${serial}`);
    const owner = await ownerOf(forge, repository, label, intent);
    if (!owner) return label;
    // The same sentence sent twice must not start a twin that files every issue again.
    if (chosen || owner === TWIN)
      throw new InputError(`The label "${label}" belongs to ${owner}. Give the new campaign another label.`);
  }
}

async function ownerOf(
  { code, tracker }: Forge,
  repository: Repository,
  label: string,
  intent: string,
): Promise<string | null> {
  if (label === NEEDS_HUMAN_LABEL || label === DASHBOARD_LABEL) return "ContentHawk's own bookkeeping";
  const snapshot = repository.snapshotPaths.find((path) => labelInPath(path)?.toLowerCase() === label);
  if (snapshot?.startsWith(DONE_FOLDER)) return "a campaign that is finished";
  if (snapshot) {
    const text = String(await code.readFile(repository.base.commit, snapshot));
    const written = /^\W*\|\s*intent\s*\|(.*)\|\s*$/im.exec(text)?.[1] ?? "";
    return isSameSentence(decodeCell(written), intent) ? TWIN : "a campaign that is running";
  }

  const proposed = openPullOn(repository, branchOf("TODO", label));
  if (proposed)
    return proposed.title === catalogTitle(intent) ? null : `the campaign that #${proposed.number} proposes`;

  const existing = await tracker.label(label);
  if (existing && !isCampaignLabel(existing)) return "something else in this repository";
  const used =
    existing && (await ours(tracker, await tracker.items(label))).some(({ marker }) => marker.kind !== "catalog");
  return used || repository.branches.has(branchOf("judge", label)) ? "a campaign that was stopped" : null;
}
