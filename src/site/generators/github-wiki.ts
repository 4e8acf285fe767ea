import { MARKDOWN, nameOf, namesFile } from "../links/address.ts";
import { GITHUB_IDS } from "../links/id-styles.ts";
import { defineGenerator } from "./define.ts";
import { atRoot } from "./shared.ts";

export const gitHubWiki = defineGenerator({
  name: "GitHub wiki",
  markers: ["_Sidebar.md", "_Footer.md", "Home.md"],
  rules: ({ folder, files, configFiles, pathOf }) =>
    files.exact(pathOf(".order")) ||
    (configFiles.length === 1 &&
      nameOf(configFiles[0] ?? "") === "Home.md" &&
      (folder !== "" || files.exact("README.md")))
      ? null
      : {
          mounts: atRoot(folder),
          statics: [],
          ignoresCase: true,
          ids: { ...GITHUB_IDS, ignoresCase: true },
          isPartial: () => false,
          // A page is served by its name alone, whatever folder it is in.
          addressesOf: ({ stem }) => [nameOf(stem).replaceAll(" ", "-")],
          lookUp({ path, beside }) {
            if (path.startsWith("/")) return { unknown: "links to other parts of the host" };
            if (!namesFile(path)) return { address: path.replace(/^(?:\.\.\/)?wiki\//, "") };
            return { files: [pathOf(path), beside], doubtful: MARKDOWN.test(path) ? files.named(nameOf(path)) : [] };
          },
        },
});
