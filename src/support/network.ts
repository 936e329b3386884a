/** An IPv4 network, its addresses as unsigned numbers. */
export interface Network {
  readonly first: number;
  readonly size: number;
  /** Written with an address inside it, as in 172.30.0.5/16. */
  readonly hasHostBits: boolean;
}

const [DOT, ZERO] = [46, 48];

/** Runs several times for each host, and a regular expression takes five times as long. */
export function parseAddress(text: string): number | undefined {
  let address = 0;
  let octet = 0;
  let digits = 0;
  let dots = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : DOT;
    if (code === DOT) {
      if (digits === 0 || digits > 3 || octet > 255) return undefined;
      address = address * 256 + octet;
      octet = digits = 0;
      dots++;
    } else if (code >= ZERO && code <= ZERO + 9) {
      octet = octet * 10 + code - ZERO;
      digits++;
    } else return undefined;
  }
  return dots === 4 ? address : undefined;
}

export function formatAddress(address: number): string {
  return `${address >>> 24}.${(address >>> 16) & 255}.${(address >>> 8) & 255}.${address & 255}`;
}

export function networkOf(address: number, prefix: number): Network {
  const size = 2 ** (32 - prefix);
  return { first: address - (address % size), size, hasHostBits: address % size !== 0 };
}

export function parseNetwork(text: string): Network | undefined {
  const slash = text.indexOf('/');
  const address = parseAddress(text.slice(0, slash));
  const prefix = text.slice(slash + 1);
  if (address === undefined || !/^\d{1,2}$/.test(prefix) || Number(prefix) > 32) return undefined;
  return networkOf(address, Number(prefix));
}

export function hasAddress(network: Network, address: number): boolean {
  return address >= network.first && address < network.first + network.size;
}

export function overlap(a: Network, b: Network): boolean {
  return hasAddress(a, b.first) || hasAddress(b, a.first);
}

/** The first label of a host name. */
export function shortName(name: string): string {
  const dot = name.indexOf('.');
  return dot < 0 ? name : name.slice(0, dot);
}

export function isDnsName(name: string): boolean {
  const isLabel = (label: string): boolean => label !== '' && !/[^a-z\d-]|^-|-$/i.test(label);
  return name.length <= 253 && name.split('.').every(isLabel);
}
