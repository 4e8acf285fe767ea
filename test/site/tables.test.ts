import { expect, test } from "vitest";
import { realignTables } from "../../src/site/tables.ts";

const table = (...rows) => rows.map((row) => `${row}\n`).join("");

test.each([
  [
    "a column grows",
    "Catamaran",
    table("| Boat  | N |", "| ----- | - |", "| Sloop | 1 |", "| a\\|b  | 2 |"),
    table("| Boat      | N |", "| --------- | - |", "| Catamaran | 1 |", "| a\\|b      | 2 |"),
  ],
  [
    "a tight column shrinks",
    "Ark",
    table("> | Boat  |", "> |:------|", "> | Sloop |"),
    table("> | Boat |", "> |:-----|", "> | Ark  |"),
  ],
  [
    "a column with room keeps its width",
    "Dinghy",
    table("| Boat     |", "| -------- |", "| Sloop    |"),
    table("| Boat     |", "| -------- |", "| Dinghy   |"),
  ],
  [
    "cells keep their side",
    "Trawler",
    table("|     A |   B   | C     |", "| ----: | :---: | ----: |", "| Sloop | Sloop | Sloop |"),
    table("|       A |    B    | C       |", "| ------: | :-----: | ------: |", "| Trawler | Trawler | Trawler |"),
  ],
  [
    "wide characters take two places",
    "大型帆船",
    table("| 船    |", "| ----- |", "| Sloop |"),
    table("| 船       |", "| -------- |", "| 大型帆船 |"),
  ],
  [
    "a table that was not padded is left alone",
    "Catamaran",
    table("| Boats | N |", "| ----- |---|", "| Sloop | 10 |"),
    table("| Boats | N |", "| ----- |---|", "| Catamaran | 10 |"),
  ],
])("%s", (_, term, before, after) => {
  for (const saved of [(text) => text, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`])
    expect(realignTables(saved(before), saved(before).replaceAll("Sloop", term))).toBe(saved(after));
});
