import { str } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import { TemplateError } from '../../ansible/templates/errors.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { DEFAULT_API_PORT } from '../facts/master.ts';
import { not, on } from '../refusals/conditions.ts';
import { consoleSharesApiPort, masterIsSchedulable, severalMastersHaveClusterHostname } from '../refusals/masters.ts';
import { dnsmasqIsOn } from '../refusals/nodes.ts';
import { providerIsComplete } from '../refusals/provider.ts';
import { noConsoleExtensions, noOldMonitoring } from '../refusals/removed.ts';
import { type Row, rowsCheck } from '../refusals/rows.ts';
import { BROKER_CHECKS } from '../refusals/services.ts';
import {
  dynamicStorageHasProvider,
  glusterRegistryHasOneSource,
  HOSTED_STORAGE,
  oneNfsHostAtMost,
} from '../refusals/storage.ts';
import type { Validator } from '../refusals/validator.ts';
import { releaseHasNumericParts } from '../refusals/versions.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Run, Step } from '../runtime/run.ts';

const SANITIZE = { folder: 'roles/openshift_sanitize_inventory', file: 'tasks/main.yml' };

/** The checks that every line starts with. */
export const FIRST_CONFLICTS: readonly Row[] = [
  { task: 'Abort when openshift_release is invalid', check: releaseHasNumericParts },
  {
    file: 'tasks/unsupported.yml',
    when: not(on('openshift_enable_unsupported_configurations')),
    rows: [
      ...['openshift_use_dnsmasq', 'openshift_node_dnsmasq_install_network_manager_hook'].map((variable) => ({
        task: `Ensure that ${variable} is true`,
        check: dnsmasqIsOn(variable),
      })),
      { task: 'Ensure that dynamic provisioning is set if using dynamic storage', check: dynamicStorageHasProvider },
      {
        task: "Ensure the hosted registry's GlusterFS storage is configured correctly",
        check: glusterRegistryHasOneSource,
      },
      { task: 'Check for deprecated prometheus/grafana install', check: noOldMonitoring },
    ],
  },
  { task: 'Ensure clusterid is set along with the cloudprovider', check: providerIsComplete('aws') },
  ...['ansible', 'template'].map((broker, index) => ({
    task: `Ensure ${broker}_service_broker_remove and ${broker}_service_broker_install are mutually exclusive`,
    check: BROKER_CHECKS[index] as Validator,
  })),
  { task: 'Ensure that all requires vsphere configuration variables are set', check: providerIsComplete('vsphere') },
];

export const lastConflicts = (defaultPort: Value): readonly Row[] => [
  { task: 'Ensure removed web console extension variables are not set', check: noConsoleExtensions },
  { task: 'Ensure that web console port matches API server port', check: consoleSharesApiPort(defaultPort) },
  {
    task: 'At least one master is schedulable',
    when: (host) => host.run.groups.isMaster(host) && host.run.groups.masters.includes(host),
    check: masterIsSchedulable,
  },
];

const CONFLICTS: readonly Row[] = [
  ...FIRST_CONFLICTS,
  { task: 'ensure provider configuration variables are defined', check: providerIsComplete('azure') },
  ...lastConflicts(DEFAULT_API_PORT),
  {
    task: 'Ensure openshift_master_cluster_hostname is set when deploying multiple masters',
    check: severalMastersHaveClusterHostname,
  },
];

const EMBEDDED_ETCD = problem('missing-group', undefined, 'embedded etcd is no longer supported', 'Add an etcd group.');

const GROUPS = { folder: 'playbooks/init', file: 'evaluate_groups.yml' };
const checkNfs = rowsCheck([{ task: 'Evaluate groups - g_nfs_hosts is single host', check: oneNfsHostAtMost }], GROUPS);

export function groupChecks(needsEtcd: (run: Run) => boolean): Step {
  const check: Validator = ({ run, vars }) => {
    try {
      return run.groups.etcd.length === 0 && needsEtcd(run) && EMBEDDED_ETCD;
    } catch (error) {
      // The task's condition reads a variable of the control host, whose template may fail.
      if (error instanceof TemplateError) return vars.failure(error.variable, error, run.place).problem;
      throw error;
    }
  };
  const checkEtcd = rowsCheck([{ task: 'Evaluate groups - Fail if no etcd hosts group is defined', check }], GROUPS);
  return {
    name: 'evaluate groups',
    perform: ({ groups }) => {
      checkNfs(groups.nfs);
      checkEtcd(groups.all.slice(0, 1));
    },
  };
}

export const checkGroups = groupChecks(
  ({ does, variables }) =>
    does.allowsUnbootstrappedNodes && variables.get('localhost', 'openshift_node_bootstrap') === false,
);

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

export function sanitize(select: Hosts, conflicts = CONFLICTS): Step {
  const checkConflicts = rowsCheck(conflicts, SANITIZE);
  return {
    name: 'sanitize inventory',
    perform: (run) => {
      const hosts = select(run);
      run.place = { at: `${SANITIZE.folder}/${SANITIZE.file}`, task: 'Normalize openshift_release' };
      for (const host of hosts) {
        if (host.does.translatesHostedStorage && !host.vars.flag('openshift_skip_deprecation_check')) {
          for (const [old, current] of HOSTED_STORAGE) inherit(host, old, current);
        }
        normaliseRelease(host);
      }
      checkConflicts(hosts);
      run.place = { at: 'playbooks/init/basic_facts.yml', task: 'set openshift_deployment_type if unset' };
      for (const host of hosts) {
        if (!host.vars.has('openshift_deployment_type')) inherit(host, 'deployment_type', 'openshift_deployment_type');
      }
    },
  };
}
