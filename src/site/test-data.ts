import type { Project } from "./generators/define.ts";

const TEST_FOLDER = /(?:^|\/)_*(?:tests?|fixtures?|testdata|snapshots)_*\//i;
const FOR_READERS = /(?:^|\/)(?:docs?\/|content\/|README\.md$)/i;

/** A program's tests compare such pages byte for byte, and their faults are often meant. */
export function isTestData(path: string, { name, folder }: Project): boolean {
  return name === null ? TEST_FOLDER.test(path) && !FOR_READERS.test(path) : TEST_FOLDER.test(`${folder}/`);
}
