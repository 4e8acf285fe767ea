import ipaddr from "ipaddr.js";

/** Names that mean something only inside one network. */
const LOCAL_NAME = /^[^.]*$|\.(?:localhost|local|localdomain|internal|intranet|lan|corp|home|home\.arpa|svc)$/;

/** Anything but an ordinary address on the internet: loopback, private, link-local, reserved, or one of those in IPv6. */
export function isPrivateAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // All of the internet's IPv6 addresses lie in this block.
  if (parsed.kind() === "ipv6" && !parsed.match(ipaddr.parseCIDR("2000::/3"))) return true;
  return parsed.range() !== "unicast";
}

/** Whether the host shows itself to be private, before any lookup. */
export function isPrivateHost({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|[\].]$/g, "");
  return ipaddr.isValid(host) ? isPrivateAddress(host) : LOCAL_NAME.test(host);
}

export function isListed({ host, hostname }: URL, hosts: readonly string[]): boolean {
  return hosts.some((listed) => [host, hostname].includes(listed.toLowerCase()));
}
