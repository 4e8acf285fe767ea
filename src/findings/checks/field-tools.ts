// These need the front-matter parsers, which recognising an intent must not load.
import { onDemand } from "../../base/on-demand.ts";

export const quoteField = onDemand(async () => (await import("../../content/front-matter-edit.ts")).quoteField);
export const setFields = onDemand(async () => (await import("../../content/front-matter-edit.ts")).setFields);
