import { checkAuditor } from "../../src/checks/auditor.ts";
import { checkFor, recogniseCheck } from "../../src/checks/registry.ts";
import { silentLog } from "../../src/core/log.ts";
import { openHttp } from "../../src/http/http.ts";

export function environmentOf(site, more = {}) {
  const { signal } = new AbortController();
  const http = openHttp({ env: {}, signal });
  return { site, pages: site?.pages, directory: ".", http, log: silentLog, signal, today: "2026-06-15", ...more };
}

/** The auditor of a check that is asked for by a sentence or by its spec. */
export function auditorOf(request, site, more) {
  const spec = typeof request === "string" ? recogniseCheck(request) : request;
  return checkAuditor(checkFor(spec.kind, site.files), spec, environmentOf(site, more));
}
