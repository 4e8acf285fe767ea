import { findAll, nodeAt, stringAt } from "../config-files/tree.ts";
import { joined, MARKDOWN, namesFile, within } from "../links/address.ts";
import type { IdStyle } from "../links/heading-ids.ts";
import { DASHED_STYLE, GITHUB_STYLE } from "../links/id-styles.ts";
import { mintlifyMenus } from "../menus/mintlify.ts";
import { mintlifyWriter } from "../redirect-writers/generators.ts";
import { defineGenerator } from "./define.ts";
import { atRoot, fileOrPage, USUALLY_GENERATED } from "./shared.ts";

/** It keeps more punctuation than GitHub, and makes a dash of a dot. */
const STYLE: IdStyle = {
  slug: (text) =>
    text
      .trim()
      .toLowerCase()
      .replace(/[?,;:!'"()[\]{}`]/g, "")
      .replace(/[\s.-]+/g, "-")
      .replace(/^-|-$/g, ""),
};

export const mintlify = defineGenerator({
  name: "Mintlify",
  markers: ["docs.json", "mint.json"],
  async rules(project) {
    const { config, configText, files, folder, pathOf } = project;
    if (!configText.includes("mintlify") && !(nodeAt(config, "navigation") && nodeAt(config, "colors"))) return null;
    const specifications = [...findAll(config, "openapi"), ...findAll(config, "asyncapi")];
    const generated = specifications.map((each) => joined("", stringAt(each, "directory") ?? "api-reference"));
    const ignored = (await import("ignore")).default().add(files.textOf(pathOf(".mintignore")));
    return {
      mounts: atRoot(folder),
      statics: [],
      aliasKeys: [],
      ids: {
        styles: [STYLE, GITHUB_STYLE, DASHED_STYLE],
        isCertain: false,
        mayGenerate: (fragment, prose) =>
          /^(?:param|parameter|body|response)-/.test(fragment) && /<(?:Param|Response)Field/.test(prose),
      },
      isPage: (path) => MARKDOWN.test(path),
      isPublished: ({ path }) => !ignored.ignores(within(folder, path) || "_"),
      addressesOf: ({ stem }) => [stem.replace(/(?:^|\/)index$/, ""), stem],
      lookUp: ({ path, beside }) =>
        path.startsWith("/")
          ? { address: path }
          : { files: fileOrPage(beside), address: namesFile(path) ? undefined : path },
      menus: () => mintlifyMenus(project),
      redirectWriter: mintlifyWriter(config),
      mayGenerate: (route) =>
        USUALLY_GENERATED.test(route) ||
        /^(?:mcp|skill|\.well-known\/.*)$/.test(route) ||
        generated.some((top) => within(top, route) !== null || route.includes(`/${top}/`)),
    };
  },
});
