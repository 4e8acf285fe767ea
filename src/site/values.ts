export type Data = Readonly<Record<string, unknown>>;

/** A scalar as text. Null if it is blank, or no scalar. */
export function textOf(value: unknown): string | null {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() || null : null;
}
