import { HOME_FOLDER } from "../../config/config.ts";

export const STANDING_FOLDER = `${HOME_FOLDER}/campaigns`;

/** Leaves room in a label for the run's number. */
const MAX_NAME_LENGTH = 40;

export function definitionPathOf(name: string): string {
  return `${STANDING_FOLDER}/${name}.yml`;
}

/** A file's name as the start of a label. Null for a file that is no definition. */
export function nameInPath(path: string): string | null {
  const stem = /^\/([^/]+)\.ya?ml$/i.exec(path.slice(STANDING_FOLDER.length))?.[1];
  return stem === undefined ? null : standingName(stem);
}

export function standingName(text: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["campaign"];
  return words.join("-").slice(0, MAX_NAME_LENGTH).replace(/-$/, "");
}

/** Each run is a campaign of its own, and its label is all that ties it to the others. */
export function runLabel(name: string, serial: number): string {
  return `${name}-run-${serial}`;
}

export function readRunLabel(label: string | null): { name: string; serial: number } | null {
  const [, name, serial] = /^(.+)-run-([1-9]\d{0,3})$/.exec(label ?? "") ?? [];
  return name === undefined ? null : { name, serial: Number(serial) };
}
