import { unique } from "../core/collections.ts";
import { ifReadable } from "../core/errors.ts";
import { decodeText, isSafePath } from "../core/files.ts";
import type { Git } from "./git.ts";
import type { FileVersion, Place } from "./history.ts";
import { readObjects } from "./objects.ts";

/** An id may be abbreviated. A partial clone may stop at the first file that it lacks, and the rest are then null too. */
export function readVersions(git: Git, places: readonly Place[]): (FileVersion | null)[] {
  const nameOf = ({ id, path }: Place): string => `${id}:./${path}`;
  const names = unique(places.filter(isAskable).map(nameOf));
  const objects = names.length > 0 ? readObjects(git, names) : [];
  const versions = new Map<string, FileVersion>();
  for (const [index, name] of names.entries()) {
    const object = objects[index];
    if (object?.type !== "blob") continue;
    const text = ifReadable(() => decodeText(object.bytes, name));
    if (typeof text === "string") versions.set(name, { blob: object.id, text });
  }
  return places.map((place) => versions.get(nameOf(place)) ?? null);
}

/** Git would take any other id for a search, and reads one name from each line. */
function isAskable({ id, path }: Place): boolean {
  return /^[0-9a-f]{7,64}$/i.test(id) && isSafePath(path) && !/[\r\n]/.test(path);
}
