import { mergeLocally } from "../../../api/merge-locally.ts";
import { InputError } from "../../../core/errors.ts";
import { escapeLog } from "../../../core/escape.ts";
import { oneLine, someOf } from "../../../core/text.ts";
import type { CloseReason, Comment, Item } from "../../../forge/forge.ts";
import { closedBy, withoutHiddenComments } from "../../../forge/local/body.ts";
import { type LocalForge, openLocalForge } from "../../../forge/local/local-forge.ts";
import { noSuchItem } from "../../../forge/local/reconcile.ts";
import { requireGit } from "../../../git/git.ts";
import { columns } from "../columns.ts";
import type { Output, Shell } from "../command.ts";

interface Target {
  readonly number: string;
}

export async function issues(flags: { all?: true; label?: string }, shell: Shell): Promise<Output> {
  const { tracker } = forgeOf(shell);
  if (flags.label !== undefined && !(await tracker.label(flags.label))) {
    throw new InputError(`There is no local label "${flags.label}". "contenthawk status" lists the campaigns.`);
  }
  const all = await tracker.items(flags.label ?? null);
  const items = all.filter(({ state }) => flags.all || state === "open");
  const nothing = all.length > 0 ? "Nothing is open. Add --all for the rest." : "There are no local issues yet.";
  return output({ items }, items.length > 0 ? table(items) : nothing);
}

export async function show(flags: Target, shell: Shell): Promise<Output> {
  const { forge, item } = await find(flags, shell);
  const comments = await forge.tracker.comments(item.number);
  const diff = item.kind === "pull" ? await forge.diff(item.number) : null;
  const facts = [kindOf(item), stateOf(item), `opened ${item.createdAt.slice(0, 10)}`, ...item.labels];
  const parts = [
    `#${item.number} ${oneLine(item.title)}\n${facts.join(" · ")}`,
    withoutHiddenComments(item.body),
    ...comments.map(commentText),
    diff?.replace(/\n$/, ""),
  ];
  return output({ ...item, comments, diff }, parts.filter(Boolean).join("\n\n"));
}

export async function merge(flags: Target, shell: Shell): Promise<Output> {
  const { forge, item } = await find(flags, shell);
  if (item.state === "merged") return outcome(forge, item, `#${item.number} is merged already.`);
  const named = closedBy(item.body);
  const open = (await forge.tracker.items(null)).filter(({ kind, state }) => kind === "issue" && state === "open");
  const closing = open.filter(({ number }) => named.includes(number)).map(({ number }) => `#${number}`);
  await mergeLocally(forge, item);
  const { name } = await forge.code.defaultBranch();
  const also = closing.length > 0 ? `, and closed ${someOf(closing, 10)}` : "";
  return outcome(forge, item, `Merged #${item.number} into ${name}${also}. "contenthawk run" carries on.`);
}

export async function close(flags: Target & { reason?: string; comment?: string }, shell: Shell): Promise<Output> {
  const reason = reasonOf(flags.reason ?? "completed");
  const { forge, item } = await find(flags, shell);
  if (item.state === "merged") throw new InputError(`#${item.number} is merged. Use "git revert" to undo it.`);
  if (flags.comment !== undefined) await forge.tracker.comment(item.number, said(flags.comment));
  if (item.state === "closed" && flags.reason === undefined) {
    return outcome(forge, item, `#${item.number} is closed already.`);
  }
  await forge.tracker.update(item.number, { close: reason });
  const how = item.kind === "pull" ? "without merging it" : `as ${reason.replace("_", " ")}`;
  return outcome(forge, item, `Closed #${item.number} ${how}.`);
}

export async function reopen(flags: Target, shell: Shell): Promise<Output> {
  const { forge, item } = await find(flags, shell);
  await forge.reopen(item.number);
  return outcome(forge, item, item.state === "open" ? `#${item.number} is open already.` : `Reopened #${item.number}.`);
}

export async function comment(flags: Target & { text: string }, shell: Shell): Promise<Output> {
  const { forge, item } = await find(flags, shell);
  await forge.tracker.comment(item.number, said(flags.text));
  return outcome(forge, item, `Commented on #${item.number}.`);
}

function forgeOf({ directory, log }: Shell): LocalForge {
  return openLocalForge(requireGit(directory), { log });
}

async function find(flags: Target, shell: Shell): Promise<{ forge: LocalForge; item: Item }> {
  const digits = /^#?(\d{1,15})$/.exec(flags.number.trim())?.[1];
  if (!digits) throw new InputError(`"${flags.number}" is not a number. Give one that "contenthawk issues" lists.`);
  const forge = forgeOf(shell);
  const item = await forge.tracker.item(Number(digits));
  if (!item) throw noSuchItem(Number(digits));
  return { forge, item };
}

function reasonOf(typed: string): CloseReason {
  const reason = typed.trim().toLowerCase().replace(/[- ]/, "_");
  if (reason === "completed" || reason === "not_planned") return reason;
  throw new InputError(`--reason must be completed or not-planned, not "${typed}".`);
}

function said(text: string): string {
  if (text.trim() === "") throw new InputError("The comment is empty. Put what you want to say in quotes.");
  return text;
}

function output(json: unknown, text: string): Output {
  return { json, text: escapeLog(text) };
}

async function outcome({ tracker }: LocalForge, { number }: Item, text: string): Promise<Output> {
  return output(await tracker.item(number), text);
}

function table(items: readonly Item[]): string {
  const rows = items.map((item) => [
    `#${item.number}`,
    kindOf(item),
    stateOf(item),
    item.labels.join(),
    oneLine(item.title),
  ]);
  return columns(rows).join("\n");
}

function kindOf({ kind }: Item): string {
  return kind === "pull" ? "PR" : "issue";
}

function stateOf({ state, reason }: Item): string {
  return state === "closed" && reason ? reason.replace("_", " ") : state;
}

function commentText({ body, createdAt }: Comment): string {
  return `--- Comment, ${createdAt.slice(0, 16).replace("T", " ")} UTC\n${withoutHiddenComments(body)}`;
}
