import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { buildConnector } from 'undici';
import { SluiceError } from '../errors.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const CONNECT_TIMEOUT_MILLIS = 10_000;
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
/** How a machine with only IPv6 reaches IPv4: the last four bytes are the address. */
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

function isPublic(address: Address): boolean {
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast';
  if (address.match(NAT64)) return isPublic(new ipaddr.IPv4(address.toByteArray().slice(-4)));
  // The library has no name for unassigned space, and would pass `::a00:1`, an old spelling of 10.0.0.1.
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}

function covers(entry: string, address: Address): boolean {
  if (ipaddr.isValid(entry)) return ipaddr.process(entry).toString() === address.toString();
  if (!ipaddr.isValidCIDR(entry)) return false;
  const range = ipaddr.parseCIDR(entry);
  return range[0].kind() === address.kind() && address.match(range);
}

/** Public addresses may be crawled. Any other must be allowed, by its host name or by a range. */
export function isAddressAllowed(hostname: string, ip: string, allowed: readonly string[]): boolean {
  const address = ipaddr.process(ip);
  return isPublic(address) || allowed.some((entry) => entry === hostname || covers(entry, address));
}

function refusal(hostname: string): SluiceError {
  const message = `${hostname} is a private or local address. To crawl it, add it to SLUICE_ALLOW_HOSTS.`;
  return new SluiceError('ADDRESS_REFUSED', message);
}

/** Checks the very addresses that the socket then connects to, so a name cannot resolve one way for each. */
export function guardedConnector(allowed: readonly string[]): buildConnector.connector {
  const guardedLookup: LookupFunction = (hostname, options, callback) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return callback(error, []);
      const addresses = found.filter(({ address }) => isAddressAllowed(hostname, address, allowed));
      callback(addresses.length > 0 ? null : refusal(hostname), addresses);
    });
  };
  const connect = buildConnector({
    lookup: guardedLookup,
    autoSelectFamily: true,
    rejectUnauthorized: true,
    timeout: CONNECT_TIMEOUT_MILLIS,
  });
  return (options, callback) => {
    const { hostname } = options;
    // An address written as such is never looked up.
    if (isIP(hostname) && !isAddressAllowed(hostname, hostname, allowed)) return callback(refusal(hostname), null);
    connect(options, callback);
  };
}
