import type { Timing } from "./race.ts";

/** What every benchmark is given. */
export interface Course {
  /** A folder of pages, which is only read. */
  site(): string;
  /** Words that some of its pages hold. */
  readonly term: string;
  readonly runs: number;
  /** For `growth`: the ids of the checks, if not all, and what its sizes are multiplied by. */
  readonly checks?: readonly string[];
  readonly factor: number;
}

export type Row = readonly [work: string, ours: string, beside: string, result: string, goal: string];
export type Benchmark = (course: Course) => AsyncIterable<Row>;

export const HEADING = "| Work | ContentHawk | Beside | Result | Goal |\n|---|---|---|---|---|";

export function sayTiming({ seconds, megabytes }: Pick<Timing, "seconds" | "megabytes">): string {
  const time = seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
  return megabytes === null ? time : `${time}, ${Math.round(megabytes)} MB`;
}

export function sayGoal(value: number, most: number, unit = ""): string {
  return `${most}${unit}${value <= most ? "" : ", **missed**"}`;
}

/** Without a timing, the peer is not installed. */
export function ratioRow(work: string, ours: Timing, [peer, theirs]: [string, Timing | undefined], most: number): Row {
  if (!theirs) return [work, sayTiming(ours), `${peer}: not installed`, "", `${most}×`];
  const ratio = ours.seconds / theirs.seconds;
  return [work, sayTiming(ours), `${peer}: ${sayTiming(theirs)}`, `${ratio.toFixed(2)}×`, sayGoal(ratio, most, "×")];
}

export function withMemoryGoal(row: Row, { megabytes }: Timing, most: number): Row {
  const [work, ours, beside, result, goal] = row;
  return megabytes === null ? row : [work, ours, beside, result, `${goal}; ${sayGoal(megabytes, most, " MB")}`];
}

export function countRow(work: string, amount: number, unit: string, most: number): Row {
  return [work, `${amount} ${unit}`, "", String(amount), sayGoal(amount, most)];
}
