import { stringAt } from "../config-files/tree.ts";
import { folderOf, joined, nameOf, namesFile, within } from "../links/address.ts";
import { ANY_IDS } from "../links/id-styles.ts";
import { templateMenus } from "../menus/data-files.ts";
import { defineGenerator } from "./define.ts";
import { asFolder, atRoot, basePath, lookUpAddress, textAt, USUALLY_GENERATED } from "./shared.ts";

/** The settings may also be a named export, or be set by a call. */
const INPUT = /(?:\binput["']?\s*:|setInputDirectory\()\s*["'`]([^"'`]+)/;
const DATE_PREFIX = /\d{4}-\d\d-\d\d-/;
const DATA_FILE = /\.(?:11tydata\.\w+|json)$/;

export const eleventy = defineGenerator({
  name: "Eleventy",
  markers: ["eleventy.config.*", ".eleventy.*"],
  rules(source) {
    const { config, configText, files, site, folder, pathOf } = source;
    const input = pathOf(stringAt(config, "dir", "input") ?? INPUT.exec(configText)?.[1] ?? "");
    // A data file named after its folder can give all the pages in it a permalink.
    const computed = site.files.paths
      .filter((path) => DATA_FILE.test(path) && nameOf(path).startsWith(`${nameOf(folderOf(path))}.`))
      .filter((path) => files.textOf(path).includes("permalink"))
      .map(folderOf);
    const copiesFiles = configText.includes("addPassthroughCopy");
    return {
      mounts: atRoot(input),
      statics: atRoot(pathOf("public"), pathOf("static"), folder),
      base: basePath(stringAt(config, "pathPrefix")),
      // Ids come from a plugin, with whatever function the site gives it.
      ids: { ...ANY_IDS, isCertain: false },
      addressesOf({ path, stem, data }) {
        const permalink = textAt(data, "permalink");
        if (permalink) return permalink.includes("{") ? [] : [permalink.replace(/^\//, "")];
        if (computed.some((top) => within(top, path) !== null)) return [];
        const own = stem.replace(/(?:^|\/)index$/, "");
        const route = nameOf(own) === nameOf(folderOf(own)) ? folderOf(own) : own;
        return [route.replace(DATE_PREFIX, ""), route].map((each) => asFolder(joined("", each)));
      },
      menus: () => templateMenus(source),
      lookUp: lookUpAddress,
      // A file can be copied to any folder, so one of that name may be the one.
      mayGenerate: (route) =>
        USUALLY_GENERATED.test(route) ||
        (copiesFiles && namesFile(route) && (files.named(nameOf(route)).length > 0 || /\.(?:css|js)$/.test(route))),
    };
  },
});
