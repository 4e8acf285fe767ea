// Runs a site's own check. It is plain JavaScript because Node starts it as a file of its own, beside the bundle.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";

/** @type {import("./run-in-worker.ts").WorkerData} */
const { source, values, methods, port, answered } = workerData;
const DEFINE_CHECK = 'from "data:text/javascript,export const defineCheck = (check) => check"';

/** Calls a method of the real context, and blocks until the main thread has answered. */
function call(method, args) {
  Atomics.store(answered, 0, 0);
  port.postMessage({ method, args });
  Atomics.wait(answered, 0, 0);
  const { value, error } = receiveMessageOnPort(port).message;
  if (error !== undefined) throw new Error(error);
  return value instanceof Uint8Array ? Buffer.from(value) : value;
}

function contextFor(check) {
  const context = { ...values, options: optionsFor(check), signal: new AbortController().signal };
  for (const method of methods) {
    const owner = method.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}), context);
    owner[method.at(-1)] =
      method[0] === "http" ? async (...args) => call(method, args) : (...args) => call(method, args);
  }
  context.site.history = context.history;
  return context;
}

/** A check that declares its options gives their defaults, which also fix their types. */
function optionsFor({ options: defaults }) {
  const typeOf = (value) => (Array.isArray(value) ? "list" : typeof value);
  for (const [name, value] of Object.entries(defaults ? values.options : {})) {
    if (!Object.hasOwn(defaults, name))
      refuse(`has no option "${name}". It takes: ${Object.keys(defaults).join(", ")}.`);
    if (defaults[name] !== null && typeOf(value) !== typeOf(defaults[name]))
      refuse(`takes a value of the type ${typeOf(defaults[name])} for its option ${name}.`);
  }
  return { ...defaults, ...values.options };
}

function refuse(message) {
  throw Object.assign(new Error(message), { isRefusal: true });
}

let check;
let checkPage;

const requests = {
  async load() {
    const code = source.replace(/from\s*["']contenthawk["']/g, DEFINE_CHECK);
    check = (await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`)).default;
    if (typeof check?.create !== "function") throw new Error("its default export has no create function");
  },
  examples: () => check.examples ?? [],
  async create() {
    checkPage = await check.create(contextFor(check));
    if (typeof checkPage !== "function") throw new Error("create must return a function that takes a page");
  },
  check: (page) => checkPage(page),
};

parentPort.on("message", async ({ request, page }) => {
  try {
    parentPort.postMessage({ value: await requests[request](page) });
  } catch (error) {
    // A module's address here is its whole source.
    const message = String(error?.message ?? error).replace(/data:text\/javascript;base64,[\w+/=]+/g, "the check");
    parentPort.postMessage({ error: message, isRefusal: error?.isRefusal });
  }
});
