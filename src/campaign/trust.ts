import type { Author, Comment, Item, Tracker } from "../forge/forge.ts";
import { type Marker, readMarker } from "./marker.ts";

export type Marked<Kind extends Item> = Kind & { readonly marker: Marker };

export async function isTrusted(tracker: Tracker, author: Author): Promise<boolean> {
  return author.isBot || tracker.canWrite(author.login);
}

/** The items that are ours: they have a marker, and an author who could have been us. */
export async function ours<Kind extends Item>(tracker: Tracker, items: readonly Kind[]): Promise<Marked<Kind>[]> {
  const marked: Marked<Kind>[] = [];
  for (const item of items) {
    const marker = readMarker(item.body);
    if (marker && (await isTrusted(tracker, item.author))) marked.push({ ...item, marker });
  }
  return marked;
}

const OWN_COMMENT = /^<!-- contenthawk:([\w-]+) -->/;

/** With a person's token we comment as that person, so our comments say that they are ours, and what for. */
export function ownComment(purpose: "handed-over" | "closed", text: string): string {
  return `<!-- contenthawk:${purpose} -->\n${text}`;
}

export interface Conversation {
  /** What people with write access wrote, oldest first. */
  readonly maintainers: readonly Comment[];
  readonly own: readonly (Comment & { readonly purpose: string })[];
}

export async function conversationOn(tracker: Tracker, item: Item): Promise<Conversation> {
  const conversation = { maintainers: [] as Comment[], own: [] as Conversation["own"][number][] };
  for (const comment of item.commentCount === 0 ? [] : await tracker.comments(item.number)) {
    if (!(await isTrusted(tracker, comment.author))) continue;
    const purpose = OWN_COMMENT.exec(comment.body)?.[1];
    if (purpose) conversation.own.push({ ...comment, purpose });
    else if (!comment.author.isBot) conversation.maintainers.push(comment);
  }
  return conversation;
}
