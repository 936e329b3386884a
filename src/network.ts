/** An IPv4 network, its addresses as unsigned numbers. */
export interface Network {
  readonly first: number;
  readonly size: number;
  /** Written with an address inside it, as in 172.30.0.5/16. */
  readonly hasHostBits: boolean;
}

const DOTTED_QUAD = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/;

export function parseAddress(text: string): number | undefined {
  const match = DOTTED_QUAD.exec(text);
  if (!match) return undefined;
  let address = 0;
  for (let part = 1; part <= 4; part++) {
    const octet = Number(match[part]);
    if (octet > 255) return undefined;
    address = address * 256 + octet;
  }
  return address;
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

export function contains(network: Network, address: number): boolean {
  return address >= network.first && address < network.first + network.size;
}

export function overlap(a: Network, b: Network): boolean {
  return contains(a, b.first) || contains(b, a.first);
}

/** The first label of a host name. */
export function shortName(name: string): string {
  const dot = name.indexOf('.');
  return dot < 0 ? name : name.slice(0, dot);
}
