import { type Token, tokenise } from "./tokens.ts";

/** Words in order, with `|` between alternatives and `?` after a word that may be missing: "last? updated|changed". */
export type Pattern = string;

/** What each of some patterns means. */
export type Meanings<Meaning> = readonly (readonly [Meaning, ...Pattern[]])[];

interface Slot {
  readonly words: ReadonlySet<string>;
  readonly optional: boolean;
}

const slotsByPattern = new Map<Pattern, readonly Slot[]>();

function slotsOf(pattern: Pattern): readonly Slot[] {
  const slots =
    slotsByPattern.get(pattern) ??
    pattern
      .split(" ")
      .map((slot) => ({ words: new Set(slot.replace(/\?$/, "").split("|")), optional: slot.endsWith("?") }));
  slotsByPattern.set(pattern, slots);
  return slots;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A position among a sentence's tokens. It moves only over words that a rule has taken. */
export class Cursor {
  readonly sentence: string;
  readonly tokens: readonly Token[];
  at = 0;

  constructor(sentence: string, tokens: readonly Token[] = tokenise(sentence)) {
    this.sentence = sentence;
    this.tokens = tokens;
  }

  get done(): boolean {
    return this.at >= this.tokens.length;
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  /** Both ends of the sentence read as a full stop. */
  word(ahead = 0): string {
    return this.peek(ahead)?.word ?? ".";
  }

  sees(...patterns: readonly Pattern[]): boolean {
    return this.longest(patterns) > this.at;
  }

  /** Moves past the longest of the patterns that come next. */
  take(...patterns: readonly Pattern[]): boolean {
    const from = this.at;
    this.at = this.longest(patterns);
    return this.at > from;
  }

  /** Moves past the longest pattern that comes next, and gives its meaning. */
  choose<Meaning>(meanings: Meanings<Meaning>): Meaning | null {
    let chosen: Meaning | null = null;
    let farthest = this.at;
    for (const [meaning, ...patterns] of meanings) {
      const end = this.longest(patterns);
      if (end > farthest) [chosen, farthest] = [meaning, end];
    }
    this.at = farthest;
    return chosen;
  }

  /** Runs a rule, and goes back if it reads nothing. */
  attempt<Result>(rule: () => Result | null): Result | null {
    const from = this.at;
    const result = rule();
    if (result === null) this.at = from;
    return result;
  }

  /** What the first rule to read something gives. */
  first<Rule, Result>(rules: readonly Rule[], run: (rule: Rule) => Result | null): Result | null {
    for (const rule of rules) {
      const result = this.attempt(() => run(rule));
      if (result !== null) return result;
    }
    return null;
  }

  /** Runs a rule for as long as it reads something. */
  repeat<Result>(rule: () => Result | null): Result[] {
    const results: Result[] = [];
    for (let result = this.attempt(rule); result !== null; result = this.attempt(rule)) results.push(result);
    return results;
  }

  /** The sentence's own characters, from one token up to another. */
  typed(from: number, to: number = this.at): string {
    const last = Math.min(to, this.tokens.length) - 1;
    return from > last ? "" : this.sentence.slice(this.tokens[from]?.start, this.tokens[last]?.end);
  }

  /** The next tokens as a name: as typed, or without the quotes if they are one quotation. */
  name(length: number): string {
    return length === 1 ? (this.peek()?.text ?? "") : this.typed(this.at, this.at + length);
  }

  private longest(patterns: readonly Pattern[]): number {
    return patterns.reduce((end, pattern) => Math.max(end, this.endOf(slotsOf(pattern), 0, this.at)), this.at);
  }

  private endOf(slots: readonly Slot[], index: number, at: number): number {
    const slot = slots[index];
    if (!slot) return at;
    const taken = slot.words.has(this.tokens[at]?.word ?? "") ? this.endOf(slots, index + 1, at + 1) : -1;
    return slot.optional ? Math.max(taken, this.endOf(slots, index + 1, at)) : taken;
  }
}
