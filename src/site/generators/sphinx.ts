// Sphinx, with MyST for its Markdown.

import { MARKDOWN, namesFile } from "../links/address.ts";
import { ANY_IDS } from "../links/id-styles.ts";
import { sphinxMenus } from "../menus/sphinx.ts";
import { defineGenerator } from "./define.ts";
import { atRoot, lookUpFile } from "./shared.ts";

const LABEL = /(?<=^\()[\w.:-]+(?=\)=)/gm;

export const sphinx = defineGenerator({
  name: "Sphinx",
  markers: ["conf.py"],
  rules: (source) => ({
    mounts: atRoot(source.folder),
    statics: [],
    ids: { ...ANY_IDS, more: (prose) => prose.match(LABEL) ?? [], hasSiteWideIds: true },
    menus: () => sphinxMenus(source),
    redirectAdvice: "add the extension sphinx-reredirects",
    lookUp(request) {
      const { files } = lookUpFile(request, source.folder);
      if (!namesFile(request.path)) return { doubtful: files, unknown: "links that may name a Sphinx label" };
      // `html_static_path` and raw HTML count from the built page.
      return MARKDOWN.test(request.path) || request.form !== "attribute" ? { files } : { files, address: request.path };
    },
  }),
});
