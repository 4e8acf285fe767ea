// The wiki of Azure DevOps, whose file names have a dash for a space, and percent-encode other punctuation.
import { folderOf, joined } from "../links/address.ts";
import { ANY_IDS } from "../links/id-styles.ts";
import { defineGenerator } from "./define.ts";
import { atRoot, fileOrPage, isInsideAnother } from "./shared.ts";

export const azureWiki = defineGenerator({
  name: "Azure DevOps wiki",
  markers: [".order"],
  rules: (source) =>
    isInsideAnother(source, ".order")
      ? null
      : {
          mounts: atRoot(source.folder),
          statics: [],
          ignoresCase: true,
          ids: { ...ANY_IDS, isCertain: false },
          lookUp({ path, written, from }) {
            const tops = path.startsWith("/") ? [source.folder, ""] : [folderOf(from)];
            const names = [written, path, written.replaceAll("%20", "-")];
            return { files: tops.flatMap((top) => names.flatMap((name) => fileOrPage(joined(top, name)))) };
          },
        },
});
