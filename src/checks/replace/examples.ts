import type { Example } from "../define.ts";

const RENAME = 'Replace "Azure AD" with "Entra ID"';
const MIXED = "Use [Sloop](/Sloop/) and `Sloop`.\n";

export const examples: readonly Example[] = [
  {
    name: "whole words, in prose alone",
    intent: RENAME,
    page: "# Azure AD\n\nNot Azure ADFS, azure ad or `Azure AD`.\n\n![Azure AD](<Azure AD.png>)\n",
    lines: [1, 5],
    fixed: "# Entra ID\n\nNot Azure ADFS, azure ad or `Azure AD`.\n\n![Entra ID](<Azure AD.png>)\n",
  },
  {
    name: "the title and description, and no other front matter",
    intent: RENAME,
    page: "---\ntitle: Azure AD\nkeywords: [Azure AD]\n---\n",
    lines: [2],
    fixed: "---\ntitle: Entra ID\nkeywords: [Azure AD]\n---\n",
  },
  {
    name: "several pairs, in any quotes",
    intent: "replace “colour” with “color” and 'grey' with 'gray'.",
    page: "A grey colour.\n",
    lines: [1],
    fixed: "A gray color.\n",
  },
  {
    name: "a term that is wrapped keeps its line break",
    intent: RENAME,
    page: "> Sign in with Azure\n> AD first.\n",
    lines: [1],
    fixed: "> Sign in with Entra\n> ID first.\n",
  },
  {
    name: "a new term that holds the old one is left alone",
    intent: 'Replace "Teams" with "Microsoft Teams"',
    page: "Microsoft Teams is here.\n\nOpen Teams.\n",
    lines: [3],
    fixed: "Microsoft Teams is here.\n\nOpen Microsoft Teams.\n",
  },
  {
    name: "a sentence about the rename is left for a person",
    intent: "Rename Azure AD to Entra ID",
    page: "Entra ID (formerly Azure AD) signs you in.\n\nOpen Azure AD.\n",
    lines: [1, 3],
    fixed: "Entra ID (formerly Azure AD) signs you in.\n\nOpen Entra ID.\n",
  },
  {
    name: "the article agrees, and no word is doubled",
    options: { from: "Azure AD", to: "Microsoft Entra ID" },
    page: "Add an Azure AD user.\n\nOpen Microsoft Azure AD.\n",
    lines: [1, 3],
    fixed: "Add a Microsoft Entra ID user.\n\nOpen Microsoft Entra ID.\n",
  },
  {
    name: "the new term stays text",
    intent: 'Replace "Sloop" with "Sloop: A | B"',
    page: "---\ntitle: Sloop\n---\n\n| Sloop |\n|---|\n",
    lines: [2, 5],
    fixed: '---\ntitle: "Sloop: A | B"\n---\n\n| Sloop: A \\| B |\n|---|\n',
  },
  {
    name: "a reference keeps its label",
    intent: RENAME,
    page: "See [Azure AD].\n\n[Azure AD]: https://example.com\n",
    lines: [1],
    fixed: "See [Entra ID][Azure AD].\n\n[Azure AD]: https://example.com\n",
  },
  {
    name: "JSX text, also inside an attribute",
    intent: RENAME,
    path: "page.mdx",
    page: '<Tip id="Azure AD" body={<>Use Azure AD.</>} />\n',
    lines: [1],
    fixed: '<Tip id="Azure AD" body={<>Use Entra ID.</>} />\n',
  },
  {
    name: "template tags, and the code between them, are not prose",
    intent: RENAME,
    page: '{% include "Azure AD" %}\n\n{{< highlight sh >}}\nlogin Azure AD\n{{< /highlight >}}\n',
    lines: [],
  },
  {
    name: "in code",
    intent: 'Replace "Sloop" with "Ketch" in code',
    page: MIXED,
    lines: [1],
    fixed: "Use [Sloop](/Sloop/) and `Ketch`.\n",
  },
  {
    name: "in links",
    intent: 'Replace "Sloop" with "Ketch" in links',
    page: MIXED,
    lines: [1],
    fixed: "Use [Sloop](/Ketch/) and `Sloop`.\n",
  },
  {
    name: "everywhere",
    intent: 'Replace "Sloop" with "Ketch" everywhere',
    page: MIXED,
    lines: [1],
    fixed: "Use [Ketch](/Ketch/) and `Ketch`.\n",
  },
];
