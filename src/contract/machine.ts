import type { Dict } from '../ansible/python/value.ts';
import { formatAddress, parseAddress } from '../support/network.ts';
import { hidesFactFile, likelyFactFile, likelyFqdn, likelyHostname } from './machine-guesses.ts';
import type { Observed } from './observed.ts';

export const PLATFORMS = ['none', 'openstack', 'aws', 'gce', 'azure', 'vsphere'] as const;
export type Platform = (typeof PLATFORMS)[number];

/** The fact file, /etc/ansible/facts.d/openshift.fact: a section for each role. */
export type Stored = Readonly<Record<string, Dict>>;

export interface Interface {
  name: string;
  ip: string;
  /** The length of its subnet's prefix. */
  prefix?: number;
  mtu?: number;
}

/** What is known of a host. Whatever is left out is assumed. */
export interface MachineSpec {
  /** What `hostname` prints. */
  hostname?: string;
  /** What `hostname -f` prints; null if it fails. */
  fqdn?: string | null;
  ip?: string;
  mtu?: number;
  /** Further interfaces. That of the default route may stand here too, to give its prefix. */
  interfaces?: Interface[];
  /** The cloud that the hardware gives away, whatever the inventory configures. */
  platform?: Platform;
  /** What the cloud's metadata service answers; absent if it is unreachable. */
  metadata?: Dict;
  /** What names resolve to there; null for one that does not. `*.example.com` is a wildcard record. */
  dns?: Record<string, string | null>;
  /** The resolver's search list. */
  searchDomains?: string[];
  /** Further `ansible_*` facts, for templates. */
  facts?: Dict;
  localFacts?: Stored;
  masterConfig?: Dict;
  nodeConfig?: Dict;
  /** What /etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE holds; empty if there is no such file. */
  nameOverride?: string;
  bootstrapped?: boolean;
  installedVersion?: string;
  /** Cached image names, each with the version that it really holds. */
  images?: Record<string, string>;
  observed?: Observed;
}

export interface Machine extends Readonly<MachineSpec> {
  readonly hostname: string;
  readonly fqdn: string | null;
  readonly ip: string;
  readonly mtu: number;
  readonly platform: Platform;
  readonly assumed: {
    /** Nothing at all was given. */
    readonly whole: boolean;
    readonly names: boolean;
    /** Its facts were gathered, and they do not show what `hostname -f` prints. */
    readonly fqdn: boolean;
    /** It is made up. */
    readonly address: boolean;
    /** Its facts were gathered without the fact file, without root, or before a run added to that file. */
    readonly localFacts: boolean;
    /** Only its fact file says so. */
    readonly bootstrapped: boolean;
  };
}

/** 240.0.0.0/4 is reserved, so no real host or cluster network lies there. */
const MADE_UP_ADDRESSES = 240 * 2 ** 24;

/** Text with a placeholder for each name that was made up for a host that is listed by address. */
export function withoutMadeUpNames(text: string): string {
  return text.replace(/host-(\d+)-(\d+)-(\d+)-(\d+)\.invalid/g, '<name of $1.$2.$3.$4>');
}

/** Ansible's `ansible_dns`. The name server is made up. */
export function resolverFact({ searchDomains = [] }: Pick<Machine, 'searchDomains'>): Dict {
  return { nameservers: ['192.0.2.53'], ...(searchDomains.length > 0 && { search: searchDomains }) };
}

/** A later description adds to an earlier one. A file of the host, such as a config, is replaced whole. */
export function mergedMachine(earlier: MachineSpec | undefined, later: MachineSpec): MachineSpec {
  const merged = { ...earlier, ...later };
  for (const key of ['facts', 'dns', 'images', 'observed'] as const) {
    if (earlier?.[key] && later[key]) Object.assign(merged, { [key]: { ...earlier[key], ...later[key] } });
  }
  return merged;
}

/** Fills in a fresh machine that answers to its inventory name. `position` keeps made-up addresses apart. */
export function completeMachine(host: string, position: number, spec: MachineSpec | undefined): Machine {
  const isAddress = (spec?.ip === undefined || spec.hostname === undefined) && parseAddress(host) !== undefined;
  const ownName = isAddress ? `host-${host.replaceAll('.', '-')}.invalid` : host;
  const hostname = spec?.hostname ?? spec?.fqdn ?? likelyHostname(ownName, spec?.facts);
  const localFacts = spec && likelyFactFile(spec);
  // The installer stores this of a node that has a bootstrap config, and also of one that it is about to give one.
  const seemsBootstrapped =
    spec?.bootstrapped === undefined &&
    spec?.facts?.ansible_fqdn !== undefined &&
    localFacts?.node?.bootstrapped === true;
  // Each key is written out, so that all machines have one shape and are quick to read.
  return {
    hostname,
    fqdn: spec?.fqdn === undefined ? likelyFqdn(hostname, spec?.facts) : spec.fqdn,
    ip: spec?.ip ?? (isAddress ? host : (spec?.observed?.address ?? formatAddress(MADE_UP_ADDRESSES + position + 1))),
    mtu: spec?.mtu ?? 1500,
    interfaces: spec?.interfaces,
    platform: spec?.platform ?? 'none',
    metadata: spec?.metadata,
    dns: spec?.dns,
    searchDomains: spec?.searchDomains,
    facts: spec?.facts,
    localFacts,
    masterConfig: spec?.masterConfig,
    nodeConfig: spec?.nodeConfig,
    nameOverride: spec?.nameOverride,
    bootstrapped: seemsBootstrapped || spec?.bootstrapped,
    installedVersion: spec?.installedVersion,
    images: spec?.images,
    observed: spec?.observed,
    assumed: {
      whole: spec?.hostname === undefined && spec?.ip === undefined && !spec?.platform,
      names: spec?.hostname === undefined,
      fqdn: spec?.facts !== undefined && spec.fqdn === undefined,
      address: (spec?.ip ?? spec?.observed?.address) === undefined && !isAddress,
      localFacts: spec?.facts !== undefined && hidesFactFile(spec.facts, spec.localFacts),
      bootstrapped: seemsBootstrapped,
    },
  };
}

export function showsInstallation({
  installedVersion,
  bootstrapped,
  masterConfig,
  nodeConfig,
  localFacts,
}: Machine): boolean {
  return Boolean(installedVersion || masterConfig || nodeConfig || (bootstrapped ?? localFacts));
}
