import { posix } from "node:path";

/** What one tool call did. Its text is only ever compared with the site's own names, and never shown. */
export interface Access {
  readonly kind: "read" | "search";
  /** An absolute path with forward slashes, or the words searched for. */
  readonly text: string;
  readonly directory: string;
}

export interface Session {
  readonly runtime: "Codex" | "OpenCode";
  /** One entry for each tool call, empty if it neither read nor searched. */
  readonly calls: readonly (readonly Access[])[];
  readonly unreadableLines: number;
}

type Fields = Readonly<Record<string, unknown>>;

/** Both formats change with every release, so a value of an unexpected shape reads as an empty one. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Undefined if it is not JSON. The parser's message is dropped, because it quotes the text. */
export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A transcript may come from another platform than the one that reads it. */
export function resolvePath(directory: string, path: string): string {
  const slashed = path.replaceAll("\\", "/").replace(/^\/?([a-z]):/i, (_, drive: string) => `/${drive.toLowerCase()}:`);
  return posix.join(slashed.startsWith("/") ? "/" : directory, slashed).replace(/(?<=.)\/$/, "");
}

export function readAccess(path: unknown, directory: string): Access[] {
  return textOf(path) ? [{ kind: "read", text: resolvePath(directory, textOf(path)), directory }] : [];
}

export function searchAccess(query: unknown, directory: string): Access[] {
  return textOf(query) ? [{ kind: "search", text: textOf(query), directory }] : [];
}
