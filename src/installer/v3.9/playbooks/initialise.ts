import { isTruthy } from '../../../ansible/python/value.ts';
import { all, cluster, masters, nodes, those, together } from '../../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../../runtime/run.ts';
import { connect } from '../../steps/connect.ts';
import { checkGroups, hostSettings, sanitize } from '../steps/basic-facts.ts';
import { clusterFacts } from '../steps/cluster-facts.ts';
import { sanityChecks } from '../steps/sanity.ts';
import { resolveVersion } from '../steps/version.ts';

/** `playbooks/init/evaluate_groups.yml` and `basic_facts.yml` */
export function basicFacts(hosts: Hosts): Steps {
  return [checkGroups, connect(hosts), sanitize(hosts), hostSettings(hosts)];
}

export const furtherMastersAndNodes = those(together(nodes, masters), (host) => host !== host.run.groups.firstMaster);

/** What a playbook that imports the initialisation may narrow or add. By default it reaches every host. */
export interface Reach {
  readonly gathers?: Hosts;
  readonly sharesVersion?: Hosts;
  readonly checksVersion?: Hosts;
  readonly checks?: Hosts;
  readonly skipsVersion?: boolean;
  /** The steps that install the base packages; by default none. */
  readonly basePackages?: Steps;
}

/** Even the text "false" skips it. */
function unlessSkipped(version: Step): Step {
  const perform: Step['perform'] = (run) => {
    if (!isTruthy(run.groups.firstMaster?.vars.get('skip_version'))) version.perform(run);
  };
  return { ...version, perform };
}

/** `playbooks/init/main.yml` */
export function initialise(reach: Reach = {}): Steps {
  const { gathers = all, sharesVersion = cluster, checksVersion = furtherMastersAndNodes, checks = all } = reach;
  return [
    ...basicFacts(gathers),
    ...(reach.basePackages ?? []),
    clusterFacts(gathers),
    !reach.skipsVersion && unlessSkipped(resolveVersion(sharesVersion, checksVersion)),
    sanityChecks(checks, { skippable: true }),
  ];
}
