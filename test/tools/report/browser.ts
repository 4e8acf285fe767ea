import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, type TestContext } from "vitest";
import { scratch } from "../../support/repository.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const ABSENT = "There is no Chromium on PATH, and CHROMIUM_PATH is not set.";

const executablePath =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a report from a file, as a reader does. `trouble` gathers errors, policy violations and requests. */
export async function openReport(context: TestContext, html: string, options = {}) {
  if (!executablePath && process.env.CI) throw new Error(ABSENT);
  context.skip(!executablePath, ABSENT);
  browser ??= chromium.launch({ executablePath, args: QUIET });
  const page = await (await browser).newPage({ viewport: { width: 1280, height: 900 }, ...options });
  context.onTestFinished(() => page.close());
  const file = join(scratch(), "report.html");
  writeFileSync(file, html);
  const { href } = pathToFileURL(file);
  const trouble: string[] = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.url() !== href && trouble.push(request.url()));
  await page.goto(href);
  return { page, trouble };
}
