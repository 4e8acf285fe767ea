import { uniqueBy } from "../core/collections.ts";
import type { Comparison, Condition, PageTest, PathTest } from "./plan.ts";

export const EVERY_PAGE: Condition = { kind: "all", of: [] };

export const OPPOSITE = { "<": ">=", "<=": ">", ">=": "<", ">": "<=" } as const satisfies Partial<
  Record<Comparison, Comparison>
>;

export function isEveryPage(condition: Condition): boolean {
  return condition.kind === "all" && condition.of.length === 0;
}

/** Flat, and with no condition twice. */
export function joined(kind: "all" | "any", conditions: readonly Condition[]): Condition {
  if (kind === "any" && conditions.some(isEveryPage)) return EVERY_PAGE;
  const flat = conditions.flatMap((condition) => (condition.kind === kind ? condition.of : [condition]));
  const of = uniqueBy(flat, (condition) => JSON.stringify(condition));
  return of.length === 1 && of[0] ? of[0] : { kind, of };
}

export function not(condition: Condition): Condition {
  return condition.kind === "not" ? condition.of : { kind: "not", of: condition };
}

/** The conditions that must each hold. */
export function conjuncts(condition: Condition): readonly Condition[] {
  return condition.kind === "all" ? condition.of : [condition];
}

export function testsIn(condition: Condition): (PathTest | PageTest)[] {
  if (condition.kind === "not") return testsIn(condition.of);
  return "of" in condition ? condition.of.flatMap(testsIn) : [condition];
}

export function isPathTest(test: Condition): test is PathTest {
  return test.kind === "path" || test.kind === "glob" || test.kind === "extension" || test.kind === "changed";
}

/** Whether it says where pages are, rather than what they are like. */
export function isPlace(condition: Condition): boolean {
  if (condition.kind === "any") return condition.of.every(isPlace);
  return condition.kind === "path" || condition.kind === "glob" || condition.kind === "category";
}

export function isWithin(path: string, folder: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/");
}
