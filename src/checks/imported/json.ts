// A tool's output is read leniently: a part that is absent or of another type reads as empty.

export function record(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {};
}

export function list(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function string(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function integer(value: unknown): number | undefined {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : undefined;
}

/** The address in a list of its own, if it is one on the web. */
export function webAddress(value: unknown): string[] {
  return /^https?:\/\/\S+$/.test(string(value)) ? [string(value)] : [];
}
