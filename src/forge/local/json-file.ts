import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf, SystemicError } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { misfit, type Shape, VERSION } from "./records.ts";

/** Undefined if the file or folder is not there. */
export function unlessMissing<T>(path: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return undefined;
    throw new SystemicError(`The local tracker cannot read ${path}: ${messageOf(error)}. Check its permissions.`);
  }
}

export function readRecord<T>(file: string, shape: Shape<T>): T | null {
  const bytes = unlessMissing(file, () => readFileSync(file));
  if (!bytes) return null;
  const record = parse(file, decodeText(bytes, file));
  if (typeof record.version === "number" && record.version > VERSION) {
    throw new InputError(`${file} was written by a newer ContentHawk (format ${record.version}). Upgrade to read it.`);
  }
  const field = record.version === VERSION ? misfit(record, shape) : "version";
  if (field) throw damaged(file, `"${field}" is missing or wrong`);
  return record as T;
}

function parse(file: string, json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json));
  } catch (error) {
    throw damaged(file, messageOf(error));
  }
}

function damaged(file: string, cause: string): InputError {
  return new InputError(
    `The local tracker's file ${file} is damaged: ${cause}. It was left as it is. ` +
      `Mend or restore it, or add ".damaged" to its name to go on without it.`,
  );
}

/** A reader sees the old file or the new one, whenever we are killed and even if the power fails. */
export function writeRecord(file: string, record: object): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify({ version: VERSION, ...record }, null, 2)}\n`, { flush: true });
    renameSync(draft, file);
  } catch (error) {
    throw unwritable(file, error);
  }
}

export function unwritable(path: string, error: unknown): SystemicError {
  return new SystemicError(
    `The local tracker cannot write ${path}: ${messageOf(error)}. Check its permissions and the free space.`,
  );
}
