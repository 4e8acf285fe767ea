import { createHash } from "node:crypto";
import assets from "./browser/bundle.json" with { type: "json" };
import { longDay } from "./chart.ts";
import type { BrowserData, ReportData } from "./data.ts";
import { findingsSection, mapSection } from "./explorers.ts";
import { healthSection } from "./health-section.ts";
import { html, jsonInScript } from "./html.ts";
import { burnDownSection, campaignsSection, headlines } from "./overview.ts";

export const PAGE_SIGNATURE = /<meta name="generator" content="ContentHawk">/;

const MARK = html`<svg viewBox="0 0 32 32" aria-hidden="true"><path d="M1 6l11 5 4-4 4 4 11-5-5 10-6 3-4 9-4-9-6-3z"/></svg>`;

/** The whole report as one file. */
export function reportPage(report: ReportData): string {
  const data: BrowserData = { pages: report.pages, issues: report.issues };
  const started = report.campaigns.filter(({ state }) => state !== "proposed");
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${{ markup: securityPolicy() }}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="generator" content="ContentHawk">
      <meta name="referrer" content="no-referrer">
      <title>${report.site}: content audit, ${longDay(report.today)}</title>
      <style>${{ markup: assets.styles }}</style>
    </head>
    <body>
      <header class="masthead">
        <span class="brand">${MARK} ContentHawk</span>
        <nav aria-label="Sections">
          <a href="#health">Health</a><a href="#campaigns">Campaigns</a>
          ${started.length > 0 && html`<a href="#coverage">Coverage</a><a href="#findings">Findings</a>`}
        </nav>
        <button id="theme" type="button" hidden></button>
      </header>
      <main>
        <hgroup><h1>${report.site}</h1><p>Content audit, ${longDay(report.today)}</p></hgroup>
        ${headlines(report)}
        ${healthSection(report.health)}
        <div class="pair">${campaignsSection(report)}${burnDownSection(started, report.today)}</div>
        <div class="explorers" ${started.length === 0 && "hidden"}>${mapSection(report)}${findingsSection(report)}</div>
      </main>
      <script id="data" type="application/json">${jsonInScript(data)}</script>
      <script>${{ markup: assets.script }}</script>
    </body>
    </html>
  `.markup;
}

/** Nothing may be fetched, only our own script and styles apply, and the script cannot turn a string into markup. */
function securityPolicy(): string {
  const hash = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(assets.script)}`,
    `style-src ${hash(assets.styles)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
}
