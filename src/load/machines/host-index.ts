/** The inventory's hosts by each of their names and addresses. */
import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { NAME_OVERRIDE } from '../../contract/openshift.ts';
import { parseAddress, shortName } from '../../support/network.ts';
import type { Clues, Entry } from './entry.ts';

const NAMING_VARIABLES = [
  'ansible_host',
  'ansible_ssh_host',
  'openshift_hostname',
  NAME_OVERRIDE,
  'openshift_ip',
  'openshift_public_hostname',
  'openshift_public_ip',
];

/** Every host answers to these. */
const ANYONES = /^(?:localhost\b|127\.)/;

/** Null stands for a name that several hosts share. */
type Owners = Map<string, string | null>;

function claim(owners: Owners, host: string, names: readonly unknown[]): void {
  for (const name of names) {
    const key = typeof name === 'string' ? name.toLowerCase() : '';
    if (key) owners.set(key, owners.has(key) && owners.get(key) !== host ? null : host);
  }
}

function soleOwner(owners: Owners, names: readonly string[]): string | undefined {
  const hosts = new Set(names.flatMap((name) => owners.get(name.toLowerCase()) ?? []));
  return hosts.size === 1 ? [...hosts][0] : undefined;
}

const isTelling = (name: unknown): name is string => typeof name === 'string' && !ANYONES.test(name);

export class HostIndex {
  readonly #inventory: Inventory;
  readonly #listed: Owners = new Map();
  /** By the inventory's variables. */
  readonly #given: Owners = new Map();
  /** By what other files say. */
  readonly #learnt: Owners = new Map();
  readonly #short: Owners = new Map();

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
    for (const host of inventory.hosts) {
      const definition = inventory.definitionsOf(host);
      claim(this.#listed, host, [host]);
      claim(this.#given, host, NAMING_VARIABLES.map((name) => definition(name)?.value).filter(isTelling));
      if (parseAddress(host) === undefined) claim(this.#short, host, [shortName(host)]);
    }
  }

  learn(entries: readonly Entry[]): void {
    for (const { host, machine = {} } of entries) {
      if (!this.#inventory.has(host)) continue;
      const { hostname, fqdn, ip, interfaces = [], nameOverride, nodeConfig, observed } = machine;
      const node = observed?.node?.shows;
      const names = [hostname, fqdn, nameOverride, nodeConfig?.nodeName, node?.name];
      const addresses = [ip, ...interfaces.map((device) => device.ip), ...(node?.addresses ?? [])];
      claim(this.#learnt, host, [...names, ...addresses].filter(isTelling));
    }
  }

  #byNames(names: readonly string[]): string | undefined {
    return soleOwner(this.#listed, names) ?? soleOwner(this.#given, names) ?? soleOwner(this.#learnt, names);
  }

  isNameOf(name: string, host: string | undefined): boolean {
    return host !== undefined && this.#byNames([name]) === host;
  }

  sureHost({ labels = [], names, addresses = [] }: Omit<Clues, 'of'>): string | undefined {
    const own = addresses.filter(isTelling);
    // Each name is tried alone, since a host's first one counts for more than its addresses.
    const byName = [...labels, ...names].map((name) => this.#byNames([name])).find(Boolean);
    return byName ?? soleOwner(this.#listed, own) ?? soleOwner(this.#given, own);
  }

  /** Where one side has just the first label of the other's name. */
  likelyHost({ labels = [], names }: Clues): string | undefined {
    const fits = (name: string): string | undefined =>
      name.includes('.') ? soleOwner(this.#listed, [shortName(name)]) : soleOwner(this.#short, [name]);
    return [...labels, ...names].filter(isTelling).map(fits).find(Boolean);
  }
}
