import { HOME_FOLDER } from "../../config/config.ts";
import { InputError } from "../../core/errors.ts";
import { isRecord, parseRecord } from "../../core/json.ts";
import type { Checkout } from "./checkout.ts";
import type { SetupOptions } from "./options.ts";

export const RECORD_PATH = `${HOME_FOLDER}/setup.json`;

/** What the last set-up was asked for and what it wrote, from which an upgrade tells the user's edits from its own. */
export interface SetupRecord {
  readonly version: string;
  readonly options: Partial<SetupOptions>;
  /** The text of each file that people may edit, as it was generated. */
  readonly originals: Readonly<Record<string, string>>;
}

export function recordText({ version, options, originals }: SetupRecord): string {
  const { defaultBranch, from, model, shards, appToken, prCheck } = options;
  const about = "Kept by contenthawk init, so that an upgrade spares your edits. Do not edit it.";
  const record = {
    about,
    version,
    options: { defaultBranch, from, model, shards, appToken: appToken || undefined, prCheck: prCheck || undefined },
    originals,
  };
  return `${JSON.stringify(record, null, 2)}\n`;
}

export function readRecord(checkout: Checkout): SetupRecord | null {
  const text = checkout.read(RECORD_PATH);
  if (text === null) return null;
  const { version, options, originals } = parseRecord(text) ?? {};
  if (typeof version !== "string" || !isRecord(options) || !isRecord(originals))
    throw new InputError(`${RECORD_PATH} is damaged. Restore it from git, or delete it and run init again.`);
  const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  return {
    version,
    options: {
      defaultBranch: textOf(options.defaultBranch),
      from: textOf(options.from),
      model: textOf(options.model),
      shards: typeof options.shards === "number" ? options.shards : undefined,
      appToken: options.appToken === true || undefined,
      prCheck: options.prCheck === true || undefined,
    },
    originals: Object.fromEntries(
      Object.entries(originals).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
    ),
  };
}
