import { nodeAt, stringAt } from "../config-files/tree.ts";
import { joined, splitAddress } from "../links/address.ts";
import type { IdStyle } from "../links/heading-ids.ts";
import { GITHUB_STYLE } from "../links/id-styles.ts";
import { redirectsInMap } from "../links/redirects/redirect.ts";
import { MARKDOWN_MENUS } from "../menus/menu.ts";
import { gitBookWriter } from "../redirect-writers/generators.ts";
import { defineGenerator } from "./define.ts";
import { atRoot, fileOrPage, lookUpFile } from "./shared.ts";

/** It keeps dots, and puts `id-` before a digit. */
const STYLE: IdStyle = {
  slug: (text) =>
    text
      .toLowerCase()
      .replaceAll("&", "and")
      .replace(/['’]/g, "")
      .replace(/[^\p{L}\p{N}._]+/gu, "-")
      .replace(/^[-.]+|[-.]+$/g, "")
      .replace(/^(?=\d)/, "id-"),
};

export const gitBook = defineGenerator({
  name: "GitBook",
  markers: [".gitbook.yaml", ".gitbook.yml", "SUMMARY.md"],
  rules({ config, files, pathOf }) {
    if (config === undefined && !files.isFolder(pathOf(".gitbook"))) return null;
    const root = pathOf(stringAt(config, "root") ?? "");
    return {
      mounts: atRoot(root),
      statics: [],
      aliasKeys: [],
      ids: { styles: [STYLE, GITHUB_STYLE], isCertain: false },
      lookUp: (request) =>
        request.path.startsWith("/")
          ? {
              doubtful: fileOrPage(joined(root, request.path)),
              unknown: "links that GitBook resolves from its own records",
            }
          : lookUpFile(request, root),
      menus: () => ({ ...MARKDOWN_MENUS, isComplete: files.exact(joined(root, "SUMMARY.md")) !== undefined }),
      redirectWriter: config && gitBookWriter(config, root),
      redirectAdvice: "add a .gitbook.yaml with redirects",
      redirects: () =>
        redirectsInMap(nodeAt(config, "redirects")).map((redirect) => ({
          ...redirect,
          toFile: joined(root, splitAddress(redirect.to).path),
        })),
    };
  },
});
