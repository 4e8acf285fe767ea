// With no network, every host seems not to exist. That must fail the run, and not fill the tracker with dead links.
import { groupBy } from "../../core/collections.ts";
import { SystemicError } from "../../core/errors.ts";
import { count } from "../../core/text.ts";
import { isSuccess, type Probe } from "../../http/probe/probe.ts";

export interface Asked {
  readonly url: URL;
  readonly probe: Probe;
}

const FAILING_SHARE = 0.8;
/** When this many hosts answer with nothing but errors, a firewall is answering for them. */
const MANY_HOSTS = 5;
const SAMPLE_HOSTS = 20;

/**
 * Throws if nearly every host fails. A few pages may truly link only to dead hosts, so the hosts that the whole site
 * links to most get the last word.
 */
export async function assertOnline(
  asked: readonly Asked[],
  wholeSite: () => Promise<readonly URL[]>,
  askAfresh: (url: URL) => Promise<Asked>,
): Promise<void> {
  if (!outageIn(asked)) return;
  const hosts = [...groupBy(await wholeSite(), ({ host }) => host).values()].sort((a, b) => b.length - a.length);
  const sample = await Promise.all(hosts.slice(0, SAMPLE_HOSTS).map(([url]) => askAfresh(url)));
  const outage = outageIn(sample.some(wasSent) ? sample : asked);
  if (outage) {
    throw new SystemicError(
      `The network seems to be down, so no link was judged: ${outage}. ` +
        "Check the connection, and HTTPS_PROXY if you need a proxy, then run again.",
    );
  }
}

/** Describes the failures if they are nearly all. */
function outageIn(asked: readonly Asked[]): string | null {
  const hosts = [...groupBy(asked.filter(wasSent), ({ url }) => url.host).values()];
  const works = ({ probe: { outcome, redirects } }: Asked): boolean =>
    hosts.length >= MANY_HOSTS ? isSuccess(outcome) : typeof outcome === "number" || redirects.length > 0;
  const failing = hosts.filter((results) => !results.some(works));
  const example = failing[0]?.[0];
  if (!example || failing.length < FAILING_SHARE * hosts.length) return null;
  const reason = example.probe.reason ?? String(example.probe.outcome).replaceAll("-", " ");
  return `${failing.length} of ${count(hosts.length, "host")} failed, such as ${example.url.host} (${reason})`;
}

function wasSent({ probe }: Asked): boolean {
  return !probe.cached && probe.outcome !== "refused";
}
