import { InputError } from "../../core/errors.ts";
import type { Day } from "../../core/text.ts";
import type { Forge } from "../../forge/forge.ts";
import { dayBefore, readInterval } from "../../grammar/periods.ts";
import { branchOf, labelInPath, TODO_FOLDER } from "../names.ts";
import { readSnapshot, snapshotText } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Repository } from "../state.ts";
import { ours } from "../trust.ts";
import type { Definition } from "./definition.ts";
import { nameInPath, readRunLabel, runLabel, STANDING_FOLDER } from "./names.ts";

export interface DueCampaign {
  readonly path: string;
  readonly definition: Definition;
  /** The label of the run that is due. */
  readonly label: string;
  /** The snapshot of its latest finished run. */
  readonly previous: Snapshot | null;
}

/** The standing campaigns that are due, and what is wrong with each file that cannot be read. It writes nothing. */
export async function dueCampaigns(
  forge: Forge,
  repository: Repository,
  today: Day,
): Promise<{ due: DueCampaign[]; failures: string[] }> {
  const { commit } = repository.base;
  const [due, failures, pathsByName] = [[] as DueCampaign[], [] as string[], new Map<string, string>()];
  for (const path of await forge.code.listFiles(commit, STANDING_FOLDER)) {
    const name = nameInPath(path);
    if (name === null) continue;
    try {
      if (pathsByName.has(name))
        throw new InputError(`${path} has the same name as ${pathsByName.get(name)}. Rename one of them.`);
      pathsByName.set(name, path);
      const { readDefinition } = await import("./definition.ts");
      const definition = readDefinition((await forge.code.readFile(commit, path)) ?? Buffer.alloc(0), path);
      const run = await nextRun(forge, repository, name);
      if (run && (run.lastStart === null || hasElapsed(definition.every, run.lastStart, today)))
        due.push({ ...run, path, definition });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(error.message);
    }
  }
  return { due, failures };
}

/** With no period, it never has. */
export function hasElapsed(period: string | undefined, since: Day, today: Day): boolean {
  const length = period === undefined ? null : readInterval(period);
  return length !== null && since <= dayBefore(today, length.amount, length.unit);
}

/** Null while a run is proposed or under way. One whose catalog PR a person closed, or that was stopped, counts as a run. */
export async function nextRun(
  { code, tracker }: Forge,
  { base, snapshotPaths }: Repository,
  name: string,
): Promise<(Pick<DueCampaign, "label" | "previous"> & { readonly lastStart: Day | null }) | null> {
  const runs = snapshotPaths
    .flatMap((path) => {
      const run = readRunLabel(labelInPath(path));
      return run?.name === name ? { path, serial: run.serial } : [];
    })
    .sort((a, b) => a.serial - b.serial);
  if (runs.some(({ path }) => path.startsWith(TODO_FOLDER))) return null;

  const last = runs.at(-1);
  const bytes = last && (await code.readFile(base.commit, last.path));
  const previous = last && bytes ? readSnapshot(snapshotText(bytes, last.path), last.path) : null;
  let lastStart = /\d{4}-\d\d-\d\d/.exec(`${previous?.fields.created} ${last?.path}`)?.[0] ?? null;
  for (let serial = (last?.serial ?? 0) + 1; ; serial++) {
    const label = runLabel(name, serial);
    const pull = (await ours(tracker, await tracker.pulls({ branch: branchOf("TODO", label) }))).at(-1);
    if (!pull) return { label, previous, lastStart };
    if (pull.state === "open") return null;
    lastStart = pull.createdAt.slice(0, 10);
  }
}
