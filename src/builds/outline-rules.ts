/** The little that is taken from upstream's source for the builds whose playbooks are not modelled. */
import { DEFAULT_CLUSTER_NETWORK, DEFAULT_SUBNET_LENGTH } from '../contract/openshift.ts';
import { isBetween } from './variables/spans.ts';

export interface OutlineRules {
  readonly podNetwork: string;
  readonly subnetLength: string;
  /** A host is not named by a name without a dot. */
  readonly needsDot: boolean;
  readonly longestName: number;
  /** The hosts of the group lb get haproxy if there are at least so many masters. */
  readonly mastersForBalancer: number;
  /** Unless it is told otherwise, it runs a router on each schedulable node that is labelled `region=infra`. */
  readonly fillsInfraRegion: boolean;
}

export function outlineRules(tag: string): OutlineRules {
  const hasSmallNetwork = isBetween('..3.4.1 3.4.2..3.4.17', tag);
  return {
    podNetwork: hasSmallNetwork ? '10.1.0.0/16' : DEFAULT_CLUSTER_NETWORK,
    subnetLength: hasSmallNetwork ? '8' : DEFAULT_SUBNET_LENGTH,
    needsDot: isBetween('..3.5.2', tag),
    longestName: isBetween('3.7.0-0.105.0..', tag) ? 63 : Infinity,
    mastersForBalancer: isBetween('..3.0.7', tag) ? Infinity : isBetween('..3.0.101', tag) ? 2 : 1,
    fillsInfraRegion: isBetween('3.5.16..3.10.0-0.15.0', tag),
  };
}
