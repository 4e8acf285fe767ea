import { SystemicError } from "../../core/errors.ts";
import type { ItemChange, NewItem, Tracker } from "../forge.ts";
import { issueFinder } from "./adopt.ts";
import type { Query } from "./api.ts";
import { hasLabel, type ItemJson, isPull, toItem } from "./item-json.ts";
import { addLabels, removeLabel } from "./labels.ts";
import type { People } from "./people.ts";
import { isRefusal, nullOn } from "./refusal.ts";
import { fitted, type Tracking, unlessGone } from "./tracking.ts";

export function openIssues(
  tracking: Tracking,
  people: People,
): Pick<Tracker, "items" | "item" | "createIssue" | "update"> {
  const { items } = tracking;
  return {
    async items(label) {
      // A comma would split the label in two.
      const filter: Query = label === null || label.includes(",") ? {} : { labels: label };
      const belongs = (json: ItemJson): boolean => label === null || hasLabel(json, label);
      return (await items.all("issues", { ...filter, state: "all" }, belongs)).map(toItem);
    },
    async item(number) {
      const json = await items.one(number);
      return json && toItem(json);
    },
    async createIssue(issue) {
      const json = await file(tracking, people, issue);
      return toItem(await withLabels(tracking, json, issue.labels));
    },
    update: (number, change) => unlessGone(tracking, number, () => update(tracking, number, change)),
  };
}

async function file(tracking: Tracking, people: People, issue: NewItem): Promise<ItemJson> {
  const { api, items, log } = tracking;
  const fields = {
    title: fitted("title", issue.title, log),
    body: fitted("body", issue.body, log),
    labels: issue.labels,
  };
  const send = async (extra: object): Promise<ItemJson> => {
    const json = await api.create("issues", { ...fields, ...extra }, issueFinder(tracking, fields));
    items.wrote(json.number, json);
    return json;
  };
  const assignees = people.assignable(issue.assignees);
  if (assignees.length === 0) return send({});

  const assigned = await send({ assignees }).catch(nullOn(422, /assignee/i));
  if (assigned) people.checkAssigned(assigned, assignees);
  if (assigned) return assigned;
  // One bad name refuses the whole issue, whereas assigning afterwards passes over it.
  const json = await send({});
  await people.assign(json.number, assignees);
  return json;
}

async function withLabels(tracking: Tracking, json: ItemJson, names: readonly string[]): Promise<ItemJson> {
  if (names.every((name) => hasLabel(json, name))) return json;
  try {
    return { ...json, labels: await addLabels(tracking, json.number, names) };
  } catch (error) {
    // No later run would find it without its label, and each would leave another.
    if (error instanceof SystemicError) await edit(tracking, json.number, { close: "not_planned" });
    throw error;
  }
}

/** Labels go first, so that an item is never closed without the label that says why. */
async function update(tracking: Tracking, number: number, change: ItemChange): Promise<void> {
  if (change.addLabels?.length) await addLabels(tracking, number, change.addLabels);
  for (const name of change.removeLabels ?? []) await removeLabel(tracking, number, name);
  if ((change.title ?? change.body ?? change.close) !== undefined) await edit(tracking, number, change);
}

async function edit(tracking: Tracking, number: number, { title, body, close }: ItemChange): Promise<void> {
  const { api, items, log } = tracking;
  const known = items.lastSeen(number) ?? (close ? await items.one(number) : null);
  const route = known && isPull(known) ? "pulls" : "issues";
  const fields = {
    ...(title !== undefined && { title: fitted("title", title, log) }),
    ...(body !== undefined && { body: fitted("body", body, log) }),
    ...(close && { state: "closed" }),
    ...(close && route === "issues" && { state_reason: close }),
  };
  try {
    items.wrote(number, await api.write("PATCH", `${route}/${number}`, fields));
  } catch (error) {
    if (close !== "duplicate" || !isRefusal(error, 422, /state.reason/i)) throw error;
    // An older Enterprise Server knows only two reasons.
    items.wrote(number, await api.write("PATCH", `issues/${number}`, { ...fields, state_reason: "not_planned" }));
  }
}
