import type { FindingId } from './findings.ts';

/**
 * The invariants that hold a build which is not modelled. They rest on the inventory, the machines and what OpenShift does
 * on every line. Those that read what is written say nothing where no checkout has written it.
 */
export const NEED_NO_MODEL: ReadonlySet<FindingId> = new Set([
  'node-labelled-by-ip',
  'invalid-node-name',
  'url-mismatch',
  'etcd-unreachable',
  'api-unreachable',
  'kubelet-unreachable',
  'shared-master-address',
  'wildcard-search-domain',
  'network-overlap',
  'address-clash',
  'port-clash',
  'mtu-too-large',
  'malformed-proxy',
  'repeated-key',
  'unhashed-password',
  'misspelt-variable',
  'dead-variable',
  'unknown-variable',
] as const);
