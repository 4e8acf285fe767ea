import { joined, nameOf, namesFile } from "../links/address.ts";
import { GITHUB_STYLE } from "../links/id-styles.ts";
import { defineGenerator } from "./define.ts";
import { atRoot } from "./shared.ts";

export const obsidian = defineGenerator({
  name: "Obsidian",
  markers: [
    ".obsidian/app.json",
    ".obsidian/appearance.json",
    ".obsidian/workspace.json",
    ".obsidian/core-plugins.json",
  ],
  rules: ({ folder, files }) => ({
    mounts: atRoot(folder),
    statics: [],
    ignoresCase: true,
    // Its `aliases` are other titles, not addresses.
    aliasKeys: [],
    ids: {
      // A link names a heading by its text, a block by `^id`, and a subheading by `#a#b`.
      styles: [{ slug: (text) => text.trim() }, GITHUB_STYLE],
      isCertain: false,
      ignoresCase: true,
      mayGenerate: (fragment) => /^\^|#/.test(fragment),
    },
    isPartial: () => false,
    // A link counts from the note or from the top of the vault, or gives only the end of a path.
    lookUp({ path, beside }) {
      const ending = namesFile(path) ? "" : ".md";
      const tail = `/${joined("", path)}${ending}`.toLowerCase();
      const named = files.named(nameOf(path) + ending).filter((file) => `/${file.toLowerCase()}`.endsWith(tail));
      return {
        files: [beside + ending, joined(folder, path) + ending, ...named],
        doubtful: files.named(`${nameOf(path)}.md`),
      };
    },
  }),
});
