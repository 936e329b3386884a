import type { Behaviours } from '../../builds/behaviours.ts';
import { lateInitialisationParts, repositoryParts } from '../parts/initialisation.ts';
import { all, cluster } from '../runtime/hosts.ts';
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

export function initialise(does: Behaviours, protectsInstalled: boolean): Steps {
  const [facts, version] = [clusterFacts(all), resolveVersion(cluster, { protectsInstalled })];
  return [
    ...basicFacts(does, all),
    ...repositoryParts(does),
    ...(does.versionBeforeFacts ? [version, facts] : [facts, version]),
    sanityChecks(all, { skippable: true }),
    ...lateInitialisationParts(does),
  ];
}
