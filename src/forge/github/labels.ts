import { SystemicError } from "../../core/errors.ts";
import { clip } from "../../core/text.ts";
import type { Label, Tracker } from "../forge.ts";
import { hasLabel, type ItemJson } from "./item-json.ts";
import { isRefusal, missingPermission, nullOn } from "./refusal.ts";
import type { Tracking } from "./tracking.ts";

const COLOUR = "d4a72c";
const MAX_DESCRIPTION_CHARACTERS = 100;

export function openLabels({ api }: Tracking): Pick<Tracker, "label" | "createLabel"> {
  async function label(name: string): Promise<Label | null> {
    const path = `labels/${encodeURIComponent(name)}` as const;
    const json = await api.read(path).catch(nullOn(404));
    return json && { name: json.name, description: json.description ?? "" };
  }

  return {
    label,
    async createLabel({ name, description }) {
      const body = { name, description: clip(description, MAX_DESCRIPTION_CHARACTERS), color: COLOUR };
      try {
        await api.write("POST", "labels", body, () => label(name));
      } catch (error) {
        if (!isRefusal(error, 422) || !(await label(name))) throw error;
      }
    },
  };
}

/** Returns all of the item's labels. GitHub drops, without a word, those that the token may not set. */
export async function addLabels(
  { api, items }: Tracking,
  number: number,
  names: readonly string[],
): Promise<ItemJson["labels"]> {
  const labels = await api.write("POST", `issues/${number}/labels`, { labels: names });
  items.wrote(number, { labels });
  const dropped = names.filter((name) => !hasLabel({ labels }, name));
  if (dropped.length === 0) return labels;
  throw new SystemicError(
    `GitHub dropped the label ${dropped.join(", ")} from #${number}, as it does for an account without write access. ` +
      missingPermission("issues: write"),
  );
}

export async function removeLabel({ api, items }: Tracking, number: number, name: string): Promise<void> {
  const path = `issues/${number}/labels/${encodeURIComponent(name)}` as const;
  const labels = await api.write("DELETE", path).catch(nullOn(404));
  if (labels) items.wrote(number, { labels });
}
