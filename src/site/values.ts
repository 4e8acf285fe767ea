export type Data = Readonly<Record<string, unknown>>;

/** A scalar as text. Null if it is blank, or no scalar. */
export function textOf(value: unknown): string | null {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() || null : null;
}

/** A copy. V8 keeps a whole string alive for as long as any slice of it is. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
