import * as z from "zod/mini";
import type { FileSource } from "../../core/files.ts";
import type { Check } from "../define.ts";
import { CHECKS_FOLDER } from "./folder.ts";

/** The site's own checks, none of which is run until `create`. A file cannot take the id of a built-in check. */
export function ownChecks(files: FileSource, builtIn: readonly Check[]): Check[] {
  return files.paths.flatMap((path) => {
    const id = path.startsWith(CHECKS_FOLDER)
      ? /^([\w.-]+)\.mjs$/.exec(path.slice(CHECKS_FOLDER.length))?.[1]
      : undefined;
    if (id === undefined || builtIn.some((check) => check.id === id)) return [];
    return {
      id,
      description: `The site's own check, in ${path}`,
      options: z.looseObject({}),
      traits: { fixes: true },
      examples: [],
      create: async (context) => (await import("./run-in-worker.ts")).runInWorker({ id, path, files }, context),
    } satisfies Check;
  });
}
