import * as z from "zod/mini";
import { someOf } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { listOf, text } from "./options.ts";
import { readSentence } from "./translations/sentences.ts";

const options = z.object({
  find: z._default(z.enum(["outdated", "missing", "both"]), "both"),
  /** Codes or English names. All of the site's languages unless given. */
  languages: z.optional(listOf(text())),
});

const BILINGUAL = { "docs/en/index.md": "# Home\n", "docs/de/index.md": "# Start\n" };

export default defineCheck({
  id: "translations",
  description: "Each translation has kept up with its source",
  usage: "Find outdated translations",
  keywords: /translat|locali[sz]|\b(?:i18n|l10n)\b/i,
  options,
  traits: { history: true },
  phrases: [readSentence],
  describe({ find, languages }, wantsFixes) {
    const into = languages ? ` into ${someOf(languages)}` : "";
    if (find === "missing") return `Report pages that have no translation${into}`;
    const missing = find === "both" ? ", and report missing ones" : "";
    return `${wantsFixes ? "Update" : "Report"} translations${into} whose source has changed since${missing}`;
  },
  summarise: ([finding]) =>
    finding?.problem.startsWith("It has no") ? "Translations are missing" : "The translation is behind its source",
  create: async (context) => (await import("./translations/find.ts")).translationFinder(context),
  // An example has no history, so the tests of outdated translations make repositories instead.
  examples: [
    {
      name: "a page that one language's folder lacks",
      intent: "Find missing translations",
      path: "docs/en/knots.md",
      page: "# Knots\n",
      files: BILINGUAL,
      lines: [1],
    },
    {
      name: "translations by suffix, in one language",
      intent: "Which pages are not translated into German?",
      path: "docs/knots.md",
      page: "# Knots\n",
      files: { "docs/knots.de.md": "# Knoten\n", "docs/index.md": "# Home\n", "docs/index.fr.md": "# Accueil\n" },
      lines: [],
    },
    {
      name: "a draft needs no translation yet",
      intent: "Find untranslated pages",
      path: "docs/en/knots.md",
      page: "---\ndraft: true\n---\n",
      files: BILINGUAL,
      lines: [],
    },
  ],
});
