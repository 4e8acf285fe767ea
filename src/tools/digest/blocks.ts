// Writes a report's blocks back as Markdown of the same shape, with their text made inert.
import { table } from "../../campaign/text/markdown.ts";
import { type Group, runsOf } from "../../core/collections.ts";
import { escapeBlock, escapeText } from "../../core/escape.ts";
import type { Block } from "../../house-rules/outline.ts";

/** A block, with Markdown to show after its text. */
export type Noted = Pick<Block, "text" | "details" | "cells" | "columns"> & {
  readonly kind: string;
  readonly note?: string;
};

export function renderBlocks(blocks: readonly Noted[]): string {
  return runsOf(blocks, ({ kind, columns }) => `${kind} ${columns}`)
    .map(renderRun)
    .join("\n\n");
}

function renderRun(run: Group<Noted>): string {
  const [{ kind, columns = [] }] = run;
  if (kind === "row") {
    const rows = run.map(({ cells = [], note }) =>
      columns.map((_, index) => withNote(cells[index] ?? "", index === columns.length - 1 ? note : "")),
    );
    return table(columns.map(prose), rows, Number.POSITIVE_INFINITY);
  }
  if (kind === "bullet" || kind === "step")
    return run.map((block, index) => listItem(kind === "step" ? `${index + 1}. ` : "- ", block)).join("\n");
  return run
    .flatMap(({ text, note, details }) => [
      kind === "code" ? escapeBlock(text) : `${kind === "quotation" ? "> " : ""}${withNote(text, note)}`,
      renderBlocks(details),
    ])
    .filter(Boolean)
    .join("\n\n");
}

function listItem(marker: string, { text, note, details }: Noted): string {
  const gap = details[0]?.kind === "bullet" || details[0]?.kind === "step" ? "\n" : "\n\n";
  const nested = renderBlocks(details).replace(/^(?=.)/gm, " ".repeat(marker.length));
  return marker + withNote(text, note) + (nested && gap + nested);
}

function withNote(text: string, note = ""): string {
  return `${prose(text)} ${note}`.trim();
}

/** An arrow is harmless, and call chains are read in the raw. */
function prose(text: string): string {
  return escapeText(text).replace(/(?<=[-=])&gt;/g, ">");
}
