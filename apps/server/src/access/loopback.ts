import { BlockList, isIPv6 } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** An IPv6 address as `listen` wants it, without the brackets that it has in a URL. */
export const withoutBrackets = (host: string) => host.replace(/^\[(.*)\]$/, '$1');

/** No name is resolved: what DNS says can change, and is in an attacker's hands. */
export function isLoopback(host: string): boolean {
  const name = withoutBrackets(host).toLowerCase();
  return name === 'localhost' || LOOPBACK.check(name, isIPv6(name) ? 'ipv6' : 'ipv4');
}
