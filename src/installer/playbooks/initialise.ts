import type { Behaviours } from '../../builds/behaviours.ts';
import { masterFactsRole } from '../parts/certificates.ts';
import { basePackages, lateInitialisationParts, nodePrerequisites, repositoryParts } from '../parts/initialisation.ts';
import { all, cluster, those } from '../runtime/hosts.ts';
import type { Hosts, Steps } from '../runtime/run.ts';
import { clusterFacts, nodeFacts } from '../steps/cluster-facts.ts';
import { connect } from '../steps/connect.ts';
import { readExistingConfig } from '../steps/existing-config.ts';
import { checkGroups, sanitize } from '../steps/sanitize.ts';
import { sanityChecks } from '../steps/sanity.ts';
import { resolveVersion } from '../steps/version.ts';

export function basicFacts(does: Behaviours, hosts: Hosts): Steps {
  return [checkGroups, connect(hosts), sanitize(hosts), does.nodeFactsFirst && nodeFacts(hosts), readExistingConfig];
}

/** `playbooks/init/cluster_facts.yml` */
export function gatherFacts(does: Behaviours, hosts: Hosts): Steps {
  const gatheredMasters = those(hosts, (host) => host.run.groups.isMaster(host));
  return [clusterFacts(hosts), does.initStoresMasterFacts && masterFactsRole(gatheredMasters)];
}

/** What a playbook that imports the initialisation may narrow. By default it reaches every host. */
export interface Reach {
  readonly gathers?: Hosts;
  readonly sharesVersion?: Hosts;
  readonly checks?: Hosts;
  /** The hosts that a scale-up adds. */
  readonly added?: Hosts;
  /** The hosts that get repositories and base packages; by default none. */
  readonly prepares?: Hosts;
  /** The hosts that are checked as nodes to be; by default none. */
  readonly checksNodes?: Hosts;
}

export function initialise(does: Behaviours, protectsInstalled: boolean, reach: Reach = {}): Steps {
  const { gathers = all, sharesVersion = cluster, checks = all, prepares, checksNodes } = reach;
  const [facts, version] = [gatherFacts(does, gathers), resolveVersion(sharesVersion, { protectsInstalled })];
  return [
    ...basicFacts(does, gathers),
    ...(prepares ? [...repositoryParts(prepares), basePackages(prepares)] : []),
    ...(does.versionBeforeFacts ? [version, ...facts] : [...facts, version]),
    sanityChecks(checks, { skippable: true }),
    checksNodes !== undefined && does.checksSelinuxEarly && nodePrerequisites(checksNodes),
    ...lateInitialisationParts(does),
  ];
}
