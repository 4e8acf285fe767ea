// The repository as a person reads it. None of this goes through ContentHawk's own readers, which are what is on trial.
import { BOT, type MemoryRepository, type Stored } from "../support/memory-forge/repository.ts";
import { isSame } from "../support/memory-forge/trees.ts";

/** A page keeps its number in its name wherever it moves. */
export function pageIn(text: string): number {
  return Number(/\/p(\d+)[\w-]*\.md/.exec(text)?.[1]);
}

export function pagesOf(repository: MemoryRepository): string[] {
  return repository.paths().filter((path) => path.startsWith("docs/"));
}

export function snapshotOf(repository: MemoryRepository, label: string, folder = "TODO", at?: string) {
  return repository.paths(at).find((path) => path.includes(`/${folder}/`) && path.endsWith(`_${label}.md`));
}

export function rowsIn(snapshot: string | null): string[] {
  return snapshot?.match(/^\| docs\/.*/gm) ?? [];
}

export function issuesOf(repository: MemoryRepository, label?: string): Stored[] {
  return repository
    .all()
    .filter(({ author, title }) => author === BOT && title.includes("Content Audit"))
    .filter((issue) => !label || labelOf(issue) === label);
}

export function pullsOf(repository: MemoryRepository, purpose = ""): Stored[] {
  return repository.all().filter(({ branch }) => branch?.startsWith(`ContentHawk/${purpose}`));
}

export function labelOf({ branch, body }: Stored): string {
  return branch?.split("/")[2] ?? /Campaign `(\w+)`/.exec(body)?.[1] ?? "";
}

export function isOpen({ state }: Stored): boolean {
  return state === "open";
}

/** The issues that a fix says it is for. */
export function issuesNamedIn(body: string): number[] {
  return [...body.matchAll(/^(?:Closes|Part of|Was for) #(\d+)/gm)].map(([, number]) => Number(number));
}

/** Edited, added or deleted, apart from the notes that people commit. */
export function filesChangedBy({ graph, base }: MemoryRepository, { head = "" }: Stored): string[] {
  const [before, after] = [graph.tree(graph.mergeBase(base, head)), graph.tree(head)];
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  return paths.filter((path) => !path.startsWith("notes/") && !isSame(before.get(path), after.get(path)));
}

export function pagesChangedBy(repository: MemoryRepository, pull: Stored): string[] {
  return filesChangedBy(repository, pull).filter((path) => path.startsWith("docs/"));
}

/** Those that a branch's tip leads to, and the default branch does not. */
export function peoplesCommits({ graph, base }: MemoryRepository, tip: string): string[] {
  const landed = graph.ancestors(base);
  return [...graph.ancestors(tip)].filter((id) => !landed.has(id) && !graph.commits.get(id)?.ours);
}
