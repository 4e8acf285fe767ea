import { expect, test } from "vitest";
import { damageDone } from "../../../src/checks/model/guards/damage.ts";
import { parsed } from "../../../src/checks/model/guards/nodes.ts";
import { risksOf } from "../../../src/checks/model/guards/risks.ts";
import { parsePage } from "../../../src/site/parse-page.ts";
import { siteOf } from "../../support/site.ts";

const fenced = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``;
const damage = (path: string, before: string, after: string) =>
  damageDone(parsePage(path, `${before}\n`), parsePage(path, `${after}\n`), siteOf({ [path]: `${before}\n` }));
const FRAME = '<iframe src="https://video.example/1"></iframe>';
const IMPORT = 'import Tabs from "@theme/Tabs";';

test.each([
  ["a script", "a.md", "Text.", 'Text.\n\n<SCRIPT\nsrc="https://cdn.example/a.js"></SCRIPT>'],
  ["a script", "a.md", "<script>a()</script>", "<script>b()</script>"],
  ["a script", "a.md", "Write `<script>a()</script>`.", "Write <script>a()</script>."],
  ["a script", "a.md", "Text.", "!!! note\n\n    <script>a()</script>"],
  ["a script", "a.md", "Text.", fenced("mdx-code-block", "<script>a()</script>")],
  ["a frame", "a.md", "Text.", FRAME],
  ["a frame", "a.md", "If a <b then", `If a <b then\n\n${FRAME}`],
  ["a frame", "a.mdx", FRAME, FRAME.replace("/1", "/2")],
  ["a frame", "a.md", "Text.", '<meta http-equiv="refresh" content="0;url=/x">'],
  ["an event handler", "a.md", "Text.", '<b title=">" onmouseover=go()>Text.</b>'],
  ["an event handler", "a.mdx", "Text.", "<button onClick={() => 1}>Go</button>"],
  ["runs a script", "a.md", "Text.", "[Go](javascript:go())"],
  ["runs a script", "a.md", "Text.", "[Go][a]\n\n[a]: JAVA&#x53;CRIPT&colon;go()"],
  ["runs a script", "a.md", "Text.", '<a href=" java\tscript:go()">Go</a>'],
  ["add JavaScript", "a.mdx", "Text.", `${IMPORT}\n\nText.`],
  ["add JavaScript", "a.mdx", IMPORT, IMPORT.replace("theme", "site")],
  ["add JavaScript", "a.mdx", "Text.", "Open /users/{userId}."],
  ["add JavaScript", "a.mdx", "<Card />", "<Card title={name} />"],
  ["remove the import or export of Tabs", "a.mdx", `${IMPORT}\n\n<Tabs />`, "<Tabs />"],
  ["a json sample", "a.md", fenced("json", '{"a": 1}'), fenced("json", '{"a": 1,}')],
  ["a jsonc sample", "a.md", fenced("jsonc", '{"a": 1} // A'), fenced("jsonc", '{"a" 1} // A')],
  ["a yml sample", "a.md", fenced("yml title=a", "a: 1\n---\nb: 2"), fenced("yml title=a", "a: 1\n---\nb: [2")],
  ["a toml sample", "a.md", fenced("TOML", 'a = "b"'), fenced("TOML", "a = b")],
  ["a js sample", "a.md", fenced("js{1}", "return go(<A />);"), fenced("js{1}", "return go(<A />;")],
  ["a js sample", "a.md", fenced("js", "const a = 1;"), fenced("js", "const a b = 1;")],
])("a fix is rejected for %s: %s, %j to %j", async (harm, path, before, after) => {
  expect(await damage(path, before, after)).toContain(harm);
});

test.each([
  ["a.md", "Text.", `Never write \`<script>\` or \`javascript:\`.\n\n${fenced("html", '<a onclick="go()">')}`],
  ["a.md", "Text.", "Read JavaScript: The Good Parts, with online = true."],
  [
    "a.md",
    `Old.\n\n<script>a()</script>\n\n${FRAME}`,
    `New.\n\n<script>a()</script>\n\n${FRAME.replace(">", ' title="Tour">')}`,
  ],
  ["a.md", "Text.", "Open /users/{userId}."],
  ["a.mdx", "Text.", 'Open /users/\\{userId\\}{" "}{/* why */}.'],
  ["a.mdx", '<Card body={<b>Old</b>} n={f("old")} />', '<Card body={<b>New</b>} n={f("new")} />'],
  ["a.mdx", `${IMPORT}\n\n<Tabs />\n\nText.`, "Text."],
  ["a.md", fenced("json", '{"a": 1, ...}'), fenced("json", '{"b": 1, ...}')],
  ["a.md", fenced("js", "var a = 1;"), fenced("js", "const a = await b;")],
])("a fix may change %s from %j to %j", async (path, before, after) => {
  expect(await damage(path, before, after)).toBeNull();
});

const beds = Array.from({ length: 30 }, (_, i) => `Bed ${i} gets water at dawn, and again at dusk.`).join("\n\n");
const PAGE = `---\nid: garden\n---\n\n# Garden\n\nUse IE 6 on Android 10.\n\nSee https://www.home.example/.\n\n## Tank\n\nIt is green.\n\n## Beds\n\n${beds}\n`;
const MENDED = PAGE.replace("IE 6", "Edge");

async function risks(after: string, { said = "", ...more } = {}) {
  const [old, edited] = await Promise.all([PAGE, after].map((text) => parsed(parsePage("a.mdx", text), siteOf({}))));
  return risksOf(old, edited, { said, findings: [{ line: 7, quote: "IE 6", suggestion: "", ...more }] }).join("\n");
}

test.each([
  ["It deletes 301 words", MENDED.replace(beds, "")],
  ["It deletes 300 words", MENDED.replace(beds, "Filler. ".repeat(300))],
  ["far from any finding: 13.", MENDED.replace("green", "blue")],
  ["far from any finding: 13.", MENDED.replace("green.\n", "green.\nIt leaks.\n")],
  ["numbers that no finding quotes: 10.", MENDED.replace("Android 10", "Android 12")],
  ["did: other.example.", MENDED.replace("Edge", "[Edge](https://home.example@other.example/)")],
  ["address: id.", MENDED.replace("id: garden", "id: yard")],
  ['beside: "IE 6" (line 7).', PAGE.replace("green", "blue")],
  ["template tags: browser.", MENDED.replace("Edge", "{{< browser >}}")],
  ["does not import: Note.", MENDED.replace("Edge", "<Note>Edge</Note>")],
])("a reviewer is told: %s", async (risk, after) => {
  expect(await risks(after)).toContain(risk);
});

test.each([
  ["mends its quote", MENDED, {}],
  ["adds a paragraph after it", PAGE.replace("10.\n", "10.\n\nThis is history.\n"), {}],
  ["links to a host of the page's", MENDED.replace("Edge", "[Edge](https://home.example/edge)"), {}],
  ["links to a host that was named", MENDED.replace("Edge", "https://edge.example"), { said: "See edge.example." }],
  [
    "sets the key that was suggested",
    PAGE.replace("garden\n", "garden\narchived: true\n"),
    { suggestion: "Set archived." },
  ],
  ["answers a finding about the whole page", PAGE.replace("green", "blue"), { quote: "", line: 1 }],
])("a fix that %s is plain", async (_, after, grounds) => {
  expect(await risks(after, grounds)).toBe("");
});
