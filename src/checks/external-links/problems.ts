import { isGone, isSuccess, type Outcome, type Probe } from "../../http/probe/probe.ts";
import type { Problem } from "../define.ts";
import { destinationOf } from "./redirects.ts";

/** What is wrong with an address, if anything. A string names the kind of address that could not be checked. */
export type Assessment = (Problem & { readonly movedTo?: string }) | string | null;

export function assess(url: URL, hasAnchor: boolean, { outcome, redirects }: Probe): Assessment {
  if (isGone(outcome)) {
    const last = redirects.at(-1);
    const fault = outcome === "no-such-host" ? "is on a host that does not exist" : `answers ${outcome}`;
    return dead(url, last ? `redirects to ${last.url}, which ${fault}` : fault);
  }
  if (!isSuccess(outcome)) return unknown(outcome);

  const destination = destinationOf(url, redirects);
  switch (destination.kind) {
    case "keep":
      return null;
    case "unclear":
      return "links that redirect to a login, an error page or a more general page";
    case "home":
      return dead(url, `now redirects to the home page ${destination.to}`);
    case "moved":
      // The link's anchor and the redirect's cannot both be kept.
      if (hasAnchor && destination.to.includes("#")) return null;
      return {
        problem: `${url} has moved permanently.`,
        suggestion: `Link to ${destination.to}`,
        severity: "suggestion",
        cause: `${url} has moved`,
        movedTo: destination.to,
      };
  }
}

function dead(url: URL, fault: string): Problem {
  const archived = `https://web.archive.org/web/${url}`;
  return {
    problem: `The link is dead: ${url} ${fault}.`,
    suggestion: `Link to another page, or remove the link. There may be a copy at ${archived}`,
    sources: [archived],
    cause: `${url} is dead`,
  };
}

function unknown(outcome: Outcome): string {
  if (outcome === "refused")
    return "links that hold a password, or lead to a private address that allowHosts does not list";
  if (outcome === "too-many-redirects") return "links with too many redirects";
  return outcome === "unanswered" ? "links whose site gave no answer" : `links whose site answered ${outcome}`;
}
