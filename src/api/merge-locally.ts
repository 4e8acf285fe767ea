import { readMarker } from "../campaign/marker.ts";
import { branchOf } from "../campaign/names.ts";
import type { Item } from "../forge/forge.ts";
import type { LocalForge } from "../forge/local/local-forge.ts";

/** Merges a PR. With a campaign's last one goes its progress branch, unless a person has committed to that. */
export async function mergeLocally(forge: LocalForge, pull: Item): Promise<void> {
  await forge.merge(pull.number);
  const { kind, label } = readMarker(pull.body) ?? {};
  if (kind !== "done" || !label) return;

  const name = branchOf("judge", label);
  const progress = (await forge.code.branches(name)).find((branch) => branch.name === name);
  if (!progress) return;
  const base = await forge.code.defaultBranch();
  if (await forge.code.areAllOurs(base.commit, progress.commit)) await forge.code.deleteBranch(name);
}
