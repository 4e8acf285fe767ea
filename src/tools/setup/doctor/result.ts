import { ContentHawkError, Interrupted } from "../../../core/errors.ts";

/** One thing that doctor looked at. A warning's or a failure's detail ends in its remedy. */
export interface Result {
  readonly check: string;
  readonly status: "ok" | "warning" | "failed" | "skipped";
  readonly detail: string;
}

export type Verdict = Omit<Result, "check">;

export const ok = (detail: string): Verdict => ({ status: "ok", detail });
export const warning = (detail: string): Verdict => ({ status: "warning", detail });
export const failed = (detail: string): Verdict => ({ status: "failed", detail });
export const skipped = (detail: string): Verdict => ({ status: "skipped", detail });

/** Our errors name their remedies, so one that is thrown is the check's failure. */
export async function examine(
  check: string,
  look: () => Verdict | Verdict[] | Promise<Verdict | Verdict[]>,
): Promise<Result[]> {
  try {
    return [await look()].flat().map((verdict) => ({ check, ...verdict }));
  } catch (error) {
    if (!(error instanceof ContentHawkError) || error instanceof Interrupted) throw error;
    return [{ check, ...failed(error.message) }];
  }
}

/** The faults, or the good news if there is none. */
export function faultsOr(good: Verdict, faults: readonly (Verdict | false)[]): Verdict[] {
  const found = faults.filter((fault) => fault !== false);
  return found.length > 0 ? found : [good];
}
