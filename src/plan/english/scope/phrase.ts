import type { Cursor } from "../../../grammar/cursor.ts";
import type { Gap } from "../../../grammar/reading.ts";
import type { Condition } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";

export type Role =
  | "and"
  | "or"
  | "comma"
  | "also"
  | "not"
  | "nor"
  | "except"
  | "only"
  | "stop"
  | "open"
  | "close"
  | "preposition"
  | "relative"
  | "filler";

export type Meaning =
  | { readonly role: Role }
  /** `isNoun`: it also says "pages", as "drafts" does. */
  | { readonly role: "test"; readonly condition: Condition; readonly isNoun?: boolean; readonly note?: string }
  /** "Posts" means the folder of that name, unless the sentence says where to look. */
  | { readonly role: "noun"; readonly folder?: Condition; readonly note?: string }
  | ({ readonly role: "gap" } & Omit<Gap, "words">);

/** Some tokens, and what they mean. A sentence's phrases hold each of its tokens once. */
export type Phrase = Meaning & { readonly from: number; readonly to: number; readonly isBracketed?: boolean };

export interface ScopeContext {
  readonly lookup: Lookup;
  /**
   * How far a bare word may be stretched. `exact`: never to a tag, a folder or a part of a title, for words that decide
   * what gets archived. `pages`: even to a part of a page's title, as in an order.
   */
  readonly reach: "exact" | "categories" | "pages";
  /** The phrases so far. */
  readonly before: readonly Phrase[];
}

/** Reads one phrase at the cursor, or gives null. */
export type Rule = (cursor: Cursor, context: ScopeContext) => Meaning | null;

/** The last phrase that is neither a small word nor a denial. */
export function leadingPhrase({ before }: ScopeContext): Phrase | undefined {
  return before.findLast(({ role }) => role !== "filler" && role !== "not" && role !== "nor");
}

/** "Pages with examples" and "pages without content" speak of what pages hold, and name no folder. */
export function isPossessed(cursor: Cursor, context: ScopeContext): boolean {
  const lead = leadingPhrase(context);
  const words = cursor.tokens.slice((lead?.to ?? 1) - 1, cursor.at).map(({ word }) => word);
  return words.includes("without") || (lead?.role === "relative" && /^(with|ha[sd]|hav)/.test(words[0] ?? ""));
}

export function test(condition: Condition, note?: string): Meaning {
  return { role: "test", condition, note };
}

/** A model may make more of the words. */
export function doubt(hint: string): Meaning {
  return { role: "gap", hint };
}

export function fault(hint: string): Meaning {
  return { role: "gap", hint, certain: true };
}
