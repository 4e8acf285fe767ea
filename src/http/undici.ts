// undici is CommonJS, and once it is bundled, `import("undici")` has no named exports. Import this file instead.
export { fetch, ProxyAgent, setGlobalDispatcher } from "undici";
