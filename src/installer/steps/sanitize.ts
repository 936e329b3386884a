import { str } from '../../ansible/python/text.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { consoleSharesApiPort, masterIsSchedulable, severalMastersHaveClusterHostname } from '../refusals/masters.ts';
import { dnsmasqIsOn } from '../refusals/nodes.ts';
import { providerIsComplete } from '../refusals/provider.ts';
import { noConsoleExtensions, noOldMonitoring } from '../refusals/removed.ts';
import { BROKER_CHECKS } from '../refusals/services.ts';
import {
  dynamicStorageHasProvider,
  glusterRegistryHasOneSource,
  HOSTED_STORAGE,
  oneNfsHostAtMost,
} from '../refusals/storage.ts';
import { validateInTurn } from '../refusals/validator.ts';
import { releaseHasNumericParts } from '../refusals/versions.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Step } from '../runtime/run.ts';

const UNSUPPORTED = [dnsmasqIsOn, dynamicStorageHasProvider, glusterRegistryHasOneSource, noOldMonitoring];
const CONFLICTS = [
  providerIsComplete('aws'),
  ...BROKER_CHECKS,
  providerIsComplete('vsphere'),
  providerIsComplete('azure'),
  noConsoleExtensions,
  consoleSharesApiPort,
];

export const checkGroups: Step = {
  name: 'evaluate groups',
  perform: ({ groups, does }) => {
    validateInTurn(groups.nfs, [oneNfsHostAtMost]);
    const host = groups.all[0] as Host;
    if (
      groups.etcd.length === 0 &&
      does.allowsUnbootstrappedNodes &&
      host.run.variables.get('localhost', 'openshift_node_bootstrap') === false
    ) {
      host.run.refuse(
        host,
        problem('missing-group', undefined, 'embedded etcd is no longer supported', 'Add an etcd group.'),
      );
    }
  },
};

function inherit(host: Host, old: string, current: string): void {
  const value = host.vars.get(old);
  if (value === undefined) return;
  host.vars.assign(current, rendered(value), { why: `taken from its old name, ${old}`, inputs: [`vars.${old}`] });
}

function normaliseRelease(host: Host): void {
  const release = host.vars.get('openshift_release');
  if (release === undefined) return;
  const text = str(release).replace(/^v/, '');
  host.vars.assign('openshift_release', text, { why: 'made into text, without a leading v' });
}

export function sanitize(select: Hosts): Step {
  return {
    name: 'sanitize inventory',
    perform: (run) => {
      const hosts = select(run);
      for (const host of hosts) {
        if (host.does.translatesHostedStorage && !host.vars.flag('openshift_skip_deprecation_check')) {
          for (const [old, current] of HOSTED_STORAGE) inherit(host, old, current);
        }
        normaliseRelease(host);
      }
      validateInTurn(hosts, [releaseHasNumericParts]);
      validateInTurn(
        hosts.filter((host) => !host.vars.flag('openshift_enable_unsupported_configurations')),
        UNSUPPORTED,
      );
      validateInTurn(hosts, CONFLICTS);
      validateInTurn(run.groups.masters, [masterIsSchedulable]);
      validateInTurn(hosts, [severalMastersHaveClusterHostname]);
      for (const host of hosts) {
        if (!host.vars.has('openshift_deployment_type')) inherit(host, 'deployment_type', 'openshift_deployment_type');
      }
    },
  };
}
