export const VERBS = ["retry", "skip", "pause", "resume", "cancel"] as const;
export type Verb = (typeof VERBS)[number];

/** What a maintainer asks for in a comment: `/contenthawk skip the kiosks still need it`. */
export interface Instruction {
  readonly verb: Verb;
  /** The rest of the line: a reason, or a campaign's label. */
  readonly rest: string;
}

const INSTRUCTION = new RegExp(`^ {0,3}/contenthawk[ \\t]+(${VERBS.join("|")})\\b[ \\t:,.]*(.*)`, "im");

/** One that is quoted or in a code block is only being talked about. */
export function readInstruction(comment: string): Instruction | null {
  const outsideFences = comment.split(/^ {0,3}(?:```|~~~).*/m).filter((_, position) => position % 2 === 0);
  const [, verb, rest = ""] = INSTRUCTION.exec(outsideFences.join("\n")) ?? [];
  return verb ? { verb: verb.toLowerCase() as Verb, rest: rest.trim() } : null;
}
