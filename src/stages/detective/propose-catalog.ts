import { branchOf, findingsPathOf, snapshotPathOf } from "../../campaign/names.ts";
import { type Proposal, proposeChange } from "../../campaign/propose.ts";
import type { Row } from "../../campaign/snapshot/row.ts";
import { newSnapshot } from "../../campaign/snapshot/write.ts";
import type { Repository } from "../../campaign/state.ts";
import { type Catalog, catalogText, catalogTitle } from "../../campaign/text/catalog.ts";
import { blocks } from "../../campaign/text/markdown.ts";
import type { Finding } from "../../checks/finding.ts";
import { escapeCode } from "../../core/escape.ts";
import type { Day } from "../../core/text.ts";
import type { FileChange, Forge } from "../../forge/forge.ts";
import { storedPlan } from "../audit/catalogue.ts";
import { forecastText } from "../audit/forecast.ts";
import type { Trial } from "../audit/trial.ts";

export interface NewCampaign {
  readonly label: string;
  readonly today: Day;
  readonly catalog: Catalog;
  /** Rows whose verdicts are taken over from the previous run. */
  readonly carried: readonly Row[];
  /** What its check finds now. */
  readonly found: Trial | null;
  readonly imported?: readonly Finding[];
  /** The file of the standing campaign that this is a run of. It has content if this PR is to add it. */
  readonly standing?: { readonly path: string; readonly content?: FileChange["content"] };
}

/** Opens the catalog PR, which adds the snapshot and the files that belong to it. */
export function proposeCatalog(forge: Forge, repository: Repository, campaign: NewCampaign): Promise<Proposal> {
  const { label, today, catalog, carried, found, imported, standing } = campaign;
  const { plan } = catalog;
  const path = snapshotPathOf(today, label);
  const tracker = forge.kind === "local" ? "local" : "GitHub";
  const fields = {
    ...plan.inputs,
    words: catalog.required?.words,
    label,
    created: today,
    tracker,
    commit: repository.base.commit,
  };
  const rows = [...catalog.rows, ...carried];

  const changes: FileChange[] = [{ path, content: newSnapshot({ fields, rows, plan: storedPlan(plan) }) }];
  if (plan.task.kind === "imported")
    changes.push({ path: findingsPathOf(path), content: `${JSON.stringify(imported, null, 1)}\n` });
  if (standing?.content) changes.push({ path: standing.path, content: standing.content });

  const unchanged = { reason: "unchanged since they were judged", paths: carried.map((row) => row.path) };
  const leftOut = carried.length > 0 ? [...catalog.leftOut, unchanged] : catalog.leftOut;
  return proposeChange(forge, repository, {
    branch: branchOf("TODO", label),
    message: `Start the campaign ${label}`,
    changes,
    marker: { kind: "catalog", label },
    title: catalogTitle(plan.inputs.intent),
    text: blocks(
      catalogText({ ...catalog, leftOut }, path),
      found && forecastText(found),
      standing && standingNote(standing),
    ),
    labels: [label],
  });
}

function standingNote({ path, content }: NonNullable<NewCampaign["standing"]>): string {
  return `This is a run of the standing campaign ${escapeCode(path)}${content ? ", which this PR adds" : ""}. Delete that file to end it.`;
}
