// The built App as a process of its own, and a client that delivers signed webhooks to it.
import { fork } from "node:child_process";
import { createHmac, generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SECRET = "load";

export async function serveApp(env) {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const credentials = { APP_ID: "1", PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }) };
  const child = fork(fileURLToPath(new URL("../../dist/cli.js", import.meta.url)), ["serve"], {
    cwd: new URL(".", import.meta.url),
    execArgv: ["--expose-gc", "--import", new URL("./report-memory.mjs", import.meta.url).href],
    env: { ...credentials, WEBHOOK_SECRET: SECRET, HOST: "127.0.0.1", PORT: "0", ...env },
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  process.on("exit", () => child.kill("SIGKILL"));
  const lines = createInterface({ input: child.stderr });
  const warnings = [];
  lines.on("line", (line) => /^(warning|error)/.test(line) && warnings.push(line));
  const says = (pattern) =>
    new Promise((resolve) => lines.on("line", (line) => pattern.test(line) && resolve(pattern.exec(line))));
  const died = once(child, "exit").then(([code]) => code);
  const listening = await Promise.race([says(/^Listening on (\S+)/), died]);
  if (!Array.isArray(listening)) throw new Error(`The App did not start. Run "npm run build" first. ${warnings}`);
  const agent = new Agent({ keepAlive: true });

  return {
    warnings,
    swept: () => says(/^sweep: Looked at/),
    deliver: (name, payload) => deliver(listening[1], agent, name, JSON.stringify(payload)),
    async memory() {
      child.send("memory");
      return (await once(child, "message"))[0];
    },
    stop() {
      agent.destroy();
      child.kill("SIGTERM");
      return died;
    },
  };
}

/** Resolves to the milliseconds until it was accepted. */
async function deliver(url, agent, name, body) {
  const headers = {
    "content-type": "application/json",
    "x-github-event": name,
    "x-github-delivery": randomUUID(),
    "x-hub-signature-256": `sha256=${createHmac("sha256", SECRET).update(body).digest("hex")}`,
  };
  const start = performance.now();
  const [response] = await once(request(url, { method: "POST", agent, headers }).end(body), "response");
  const reply = await response.toArray();
  if (response.statusCode !== 200) throw new Error(`${name} was answered with ${response.statusCode}: ${reply}`);
  return performance.now() - start;
}
