// Loaded into the App. The heap is given without compiled code, which grows for minutes as V8 warms up.
import { getHeapCodeStatistics } from "node:v8";

process.on("message", () => {
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  const code = getHeapCodeStatistics();
  process.send({ rss, heapData: heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size });
});
process.channel.unref();
