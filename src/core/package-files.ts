import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { SystemicError } from "./errors.ts";

/** A file that ships with the package. This module lies at one depth in the source and at another in a bundle. */
export function packageFile(path: string): string {
  for (let folder = dirname(fileURLToPath(import.meta.url)); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, "package.json"))) return join(folder, path);
  }
  throw new SystemicError("ContentHawk's own files were not found. Install the package again.");
}
