/** Time that passes only by sleeping. */
export function fakeClock() {
  let now = Date.now();
  const sleeps: number[] = [];
  return {
    sleeps,
    now: () => now,
    async sleep(ms: number, signal: AbortSignal) {
      if (signal.aborted) return;
      sleeps.push(ms);
      now += ms;
    },
  };
}

export function recordingLog() {
  const [infos, warnings] = [[] as string[], [] as string[]];
  return {
    infos,
    warnings,
    info: (line: string) => void infos.push(line),
    warn: (line: string) => void warnings.push(line),
    progress() {},
  };
}
