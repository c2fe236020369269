import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { buildConnector } from 'undici';
import { SluiceError } from '../errors.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const CONNECT_TIMEOUT_MILLIS = 10_000;

function covers(entry: string, address: Address): boolean {
  if (ipaddr.isValid(entry)) return ipaddr.process(entry).toString() === address.toString();
  if (!ipaddr.isValidCIDR(entry)) return false;
  const range = ipaddr.parseCIDR(entry);
  return range[0].kind() === address.kind() && address.match(range);
}

/** Public addresses may be crawled. Any other must be allowed, by its host name or by a range. */
export function isAddressAllowed(hostname: string, ip: string, allowed: readonly string[]): boolean {
  const address = ipaddr.process(ip);
  return address.range() === 'unicast' || allowed.some((entry) => entry === hostname || covers(entry, address));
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
  const connect = buildConnector({ lookup: guardedLookup, autoSelectFamily: true, timeout: CONNECT_TIMEOUT_MILLIS });
  return (options, callback) => {
    const { hostname } = options;
    // An address written as such is never looked up.
    if (isIP(hostname) && !isAddressAllowed(hostname, hostname, allowed)) return callback(refusal(hostname), null);
    connect(options, callback);
  };
}
