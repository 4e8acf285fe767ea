import { joined, MARKDOWN, namesFile } from "../links/address.ts";
import { ANY_IDS } from "../links/id-styles.ts";
import { MARKDOWN_MENUS } from "../menus/menu.ts";
import { defineGenerator } from "./define.ts";
import { atRoot, fileOrPage, isInsideAnother } from "./shared.ts";

export const docsify = defineGenerator({
  name: "docsify",
  markers: ["_sidebar.md"],
  rules: (source) =>
    isInsideAnother(source, "_sidebar.md")
      ? null
      : {
          mounts: atRoot(source.folder),
          statics: [],
          ids: { ...ANY_IDS, more: (prose) => prose.match(/(?<=:id=)\S+/g) ?? [] },
          menus: () => MARKDOWN_MENUS,
          isPartial: () => false,
          // Links count from the top, unless `relativePath` is set.
          lookUp: ({ path, beside }) => ({
            files: [...(path.startsWith("/") ? [] : fileOrPage(beside)), ...fileOrPage(source.pathOf(path))],
            doubtful: MARKDOWN.test(path) || namesFile(path) ? [joined("", path)] : [],
          }),
        },
});
