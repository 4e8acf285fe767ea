const MAX_KEPT = 2_000;

/** The function, with its results kept by the text of its first argument. */
export function remembered(read) {
  const results = new Map();
  return (text, ...rest) => {
    const key = String(text);
    if (results.size > MAX_KEPT) results.clear();
    if (!results.has(key)) results.set(key, read(text, ...rest));
    return results.get(key);
  };
}
