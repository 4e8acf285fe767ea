import * as z from "zod/mini";
import { count } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { ALL, ANYWHERE, readIntent } from "./phrasing.ts";

const INTENT = "Find images without alt text";
const ALT = "(?:an? |any )?(?:alt(?:[ -](?:texts?|attributes?|tags?))?|alternat(?:iv)?e texts?)";
const IMAGES = "(?:images?|pictures?|screenshots?)";
export const LACKING =
  "(?:without|with no|lacking|missing|(?:that|which) (?:lacks?|ha(?:ve|s) no|(?:are|is) missing|do(?:es)?(?:n't| not) have))";
const FIXES = [
  `(?:add|write|generate|fill in) ${ALL}(?:missing )?${ALT}(?: (?:to|for|on) ${ALL}${IMAGES}(?: ${LACKING} (?:it|one))?)?${ANYWHERE}`,
  `(?:make sure|ensure)(?: that)? ${ALL}${IMAGES} ha(?:ve|s) ${ALT}${ANYWHERE}`,
];

/** In Markdown, in HTML or JSX, and in Microsoft Learn's directive. */
const IMAGE =
  /(?<!\\)!\[\s*\](?=\(|\[[^\]])[^\r\n})]{0,500}\)?(?:\{[^{}]*\})?|(?<!\\)<img\s(?:[^<>]|=>){1,5000}>|:::image\s.*/gi;
/** An empty `alt` attribute marks an image as decoration, and spread properties may hold one. */
const DESCRIBED =
  /[\s:{"'](?:alt(?:-text)?(?=[\s=>}\]])|aria-(?:label|hidden))|\{\s*\.\.\.|(?:role|type)=["'](?:presentation|none|icon)/i;

export default defineCheck({
  id: "alt-text",
  description: "Every image has alt text, for readers who cannot see it",
  usage: INTENT,
  keywords: /\b(alt|alternat(iv)?e text|accessibility)\b/i,
  options: z.object({}),
  phrases: [
    `${IMAGES} ${LACKING} ${ALT}|(?:missing|empty) (?:image )?${ALT}(?: (?:on|for|in) ${ALL}${IMAGES})?`,
    (intent) => readIntent(intent, FIXES, /\balt/i) && { reportOnly: false },
  ],
  describe: (_, wantsFixes) =>
    wantsFixes ? "Add alt text to images that have none" : "Report images without alt text",
  summarise: (findings) => `${count(findings.length, "image")} without alt text`,
  async create() {
    const { findMarkup } = await import("../site/find-markup.ts");
    return async (page) =>
      (await findMarkup(page, IMAGE))
        .filter(({ start, end }) => !DESCRIBED.test(page.text.slice(start, end)))
        .map(({ start, end }) => ({
          start,
          end,
          problem: "The image has no alt text.",
          suggestion: 'Say what the image shows. If it is only decoration, write it as an <img> with alt="".',
        }));
  },
  examples: [
    {
      name: "in Markdown and in HTML",
      intent: INTENT,
      page: '![](a.png)\n\n![A mast](a.png)\n\n<img\n  src="a.png">\n\n![ ][b]\n\n[b]: b.png\n',
      lines: [1, 5, 8],
    },
    {
      name: "an image that is marked as decoration needs none",
      page: '<img src="a.png" alt="">\n\n<img src="a.png" role="presentation">\n\n:::image type="icon" source="a.png":::\n',
      lines: [],
    },
    {
      name: "code and comments show no image",
      page: "`![](a.png)`\n\n<!-- ![](a.png) -->\n\n```md\n![](a.png)\n```\n\n    ![](a.png)\n",
      lines: [],
    },
  ],
});
