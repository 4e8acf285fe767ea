import type { Log } from "../../core/log.ts";
import { clip, formatNumber } from "../../core/text.ts";
import type { Api } from "./api.ts";
import { toAuthor, type UserJson } from "./item-json.ts";
import type { ItemReader } from "./item-reader.ts";
import { isRefusal } from "./refusal.ts";
import type { Repository } from "./repository.ts";

/** What the parts of the tracker share. */
export interface Tracking {
  readonly api: Api;
  readonly repository: Repository;
  readonly items: ItemReader;
  readonly log: Log;
}

const MAX_CHARACTERS = { title: 256, body: 65_536 } as const;

/** GitHub would refuse longer text in every run, so it is cut. */
export function fitted(field: "title" | "body", text: string, log: Log): string {
  const most = MAX_CHARACTERS[field];
  if (text.length > most) log.warn(`A ${field} was cut to GitHub's limit of ${formatNumber(most)} characters.`);
  return clip(text, most);
}

/** Whether something found after a failed create can be ours, and not a stranger's copy. */
export async function mayBeOurs({ repository }: Tracking, user: UserJson): Promise<boolean> {
  const { login, isBot } = toAuthor(user);
  return isBot || repository.canWrite(login);
}

/** GitHub trims text, and may change its line endings. */
export function isSameText(stored: string | null | undefined, sent: string): boolean {
  const plain = (text: string): string => text.replaceAll("\r\n", "\n").trim();
  return plain(stored ?? "") === plain(sent);
}

/** The earliest time that GitHub could give to what we send now, as its clock and ours may differ. */
export function earliestNow(): Date {
  return new Date(Date.now() - 5 * 60_000);
}

/** A person may delete or transfer an issue at any moment, which leaves nothing to write to. */
export async function unlessGone({ items, log }: Tracking, number: number, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    // A write also answers 404 to a token that may only read.
    if (!isRefusal(error, [301, 307, 404, 410]) || (await items.one(number))) throw error;
    log.warn(`#${number} was deleted or transferred, so it was left as it is.`);
  }
}
