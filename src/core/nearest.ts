/** Edits between two words, where swapping two neighbouring letters counts as one. */
export function editDistance(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? beforeLast[j - 2] : undefined;
      const replaced = (last[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min(replaced, (last[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, (swapped ?? Infinity) + 1));
    }
    [beforeLast, last] = [last, row];
  }
  return last[b.length] ?? 0;
}

/** A name without what people type loosely: letter case, and the separators between its words. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[\s_.-]/g, "");
}

/** The name that was most likely meant, if any is close. */
export function nearest(typed: string, names: Iterable<string>): string | null {
  const wanted = looseName(typed).slice(0, 200);
  let best: string | null = null;
  let least = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const name of names) {
    const known = looseName(name);
    const edits = Math.abs(known.length - wanted.length) < least ? editDistance(wanted, known) : least;
    if (edits < least) [best, least] = [name, edits];
  }
  return best;
}
