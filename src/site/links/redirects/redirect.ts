import { descendants, entriesOf, flagAt, itemsOf, type MaybeNode, nodeAt } from "../../config-files/tree.ts";
import type { Range } from "../../page.ts";

export interface Redirect {
  /** An address, which may have wildcards. Empty if the redirect names only `fromFile`. */
  readonly from: string;
  /** An address on this site or another. */
  readonly to: string;
  /** For formats that name source files. */
  readonly fromFile?: string;
  readonly toFile?: string;
  /** The old address is meant to stay in use, so links to it are left alone. */
  readonly isTemporary?: boolean;
  /** An alias in front matter has no ranges. */
  readonly written: { readonly path: string; readonly from?: Range; readonly to?: Range };
}

const isTemporary = (rule: MaybeNode): boolean =>
  flagAt(rule, "permanent") === false || [302, 303, 307].includes(statusOf(rule));

function statusOf(rule: MaybeNode): number {
  const status = nodeAt(rule, "status") ?? nodeAt(rule, "statusCode") ?? nodeAt(rule, "type");
  return status?.kind === "scalar" ? Number(status.value) : 301;
}

function redirect(from: MaybeNode, to: MaybeNode, rule: MaybeNode): Redirect[] {
  if (from?.kind !== "string" || to?.kind !== "string") return [];
  const written = { path: from.path, from, to: to.path === from.path ? to : undefined };
  return [{ from: from.value, to: to.value, isTemporary: isTemporary(rule), written }];
}

/** `{ "/old": "/new" }`. */
export function redirectsInMap(map: MaybeNode): Redirect[] {
  return entriesOf(map).flatMap(({ key, value }) => redirect(key, nodeAt(value, "destination") ?? value, value));
}

/** Each `{ from, to }` and `{ source, destination }` at any depth. One with a condition, or a rewrite, is left out. */
export function redirectsInLists(node: MaybeNode): Redirect[] {
  return descendants(node).flatMap((rule) => {
    const isConditional = ["has", "missing", "conditions", "query"].some((key) => nodeAt(rule, key));
    if (rule.kind !== "map" || isConditional || Math.floor(statusOf(rule) / 100) !== 3) return [];
    const to = nodeAt(rule, "to") ?? nodeAt(rule, "destination");
    return itemsOf(nodeAt(rule, "from") ?? nodeAt(rule, "source")).flatMap((from) => redirect(from, to, rule));
  });
}

const RULE_LINE = /^[ \t]*(\/\S*)[ \t]+((?:\/|https?:)\S*)(?:[ \t]+(30\d)!?)?[ \t]*(?:#.*)?\r?$/dgm;

/** `/old /new 301`, as in the `_redirects` of Netlify and Cloudflare. */
export function redirectsInLines(path: string, text: string): Redirect[] {
  return [...text.replace(/^\ufeff/, " ").matchAll(RULE_LINE)].map(
    ({ 1: from = "", 2: to = "", 3: status = "301", indices }) => {
      const [fromRange, toRange] = [1, 2].map((group) => ({
        start: indices?.[group]?.[0] ?? 0,
        end: indices?.[group]?.[1] ?? 0,
      }));
      return { from, to, isTemporary: !/30[18]/.test(status), written: { path, from: fromRange, to: toRange } };
    },
  );
}
