import { UnreadablePage } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";

export function guardMarkdown(path: string, source: string): void {
  if (source.length > LIMITS.pageBytes) throw new UnreadablePage(path, "it is too large");
}
