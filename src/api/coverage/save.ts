import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "../../core/errors.ts";

/** It replaces only an empty file or an earlier report, which `signature` knows, so that a slip costs no page. */
export function saveReport(file: string, text: string, signature: RegExp): void {
  try {
    const earlier = statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
    if (earlier.trim() !== "" && !signature.test(earlier)) {
      throw new InputError(`${file} exists and is not an earlier report. Name another file, or delete it.`);
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${file} cannot be written (${messageOf(error)}). Give --output a file that you can write.`);
  }
}
