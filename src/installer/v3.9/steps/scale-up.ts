import { isDict } from '../../../ansible/python/value.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import { combined } from '../../../support/combined.ts';
import type { Host } from '../../runtime/host.ts';
import { everyMaster, masters, those } from '../../runtime/hosts.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Step } from '../../runtime/run.ts';
import { onEach } from '../../steps/masters.ts';
import { storeVariables } from '../../tasks/call.ts';
import { callsOf } from '../facts/bindings.ts';
import { storeMasterCount } from './masters.ts';

const oldMasters = those(everyMaster, (host) => !host.run.groups.masters.includes(host));

export const recountMasters = onEach('count masters', oldMasters, (host) =>
  storeMasterCount(host, callsOf(host.does).masterCount),
);

const at = 'playbooks/openshift-master/private/set_network_facts.yml';

const NETWORK_KEYS = {
  osm_cluster_network_cidr: 'clusterNetworkCIDR',
  osm_host_subnet_length: 'hostSubnetLength',
  openshift_portal_net: 'serviceNetworkCIDR',
};

const NO_CONFIG = problem(
  'not-installed',
  undefined,
  'the first master has no master config to take the networks from',
  'Install first. To simulate that, pass --from BUILD or give the machine a masterConfig.',
);

function adoptNetworks(host: Host, first: Host): void {
  const config = first.machine.masterConfig?.networkConfig;
  for (const [variable, key] of Object.entries(NETWORK_KEYS)) {
    if (host.vars.has(variable)) continue;
    const value = isDict(config) ? config[key] : undefined;
    const message = `the first master's config has no networkConfig.${key}`;
    if (value === undefined)
      host.run.refuse(host, problem('undefined-variable', variable, message, `Set ${variable}.`));
    else host.vars.assign(variable, rendered(value), { why: "not set, so taken from the first master's config" });
    host.account.replaced = combined(host.account.replaced, { [variable]: 'existing-config' as const });
  }
}

/** Where the inventory is silent, new masters take the networks of the first. */
export const copyNetworks: Step = {
  name: 'read existing master config',
  perform: (run) => {
    const { firstMaster } = run.groups;
    if (!firstMaster) return;
    const { masterConfig, assumed } = firstMaster.machine;
    run.place = { at, task: 'slurp' };
    if (!masterConfig) {
      // Gathered facts do not tell of the config, which an installed master has all the same.
      if (!assumed.whole && !firstMaster.machine.facts) run.refuse(firstMaster, NO_CONFIG);
      return;
    }
    run.place = { at, task: 'set_fact' };
    for (const host of masters(run)) adoptNetworks(host, firstMaster);
    for (const host of masters(run)) storeVariables(host, callsOf(run.does).serviceNetwork);
  },
};
