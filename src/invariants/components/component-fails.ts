/** Tasks that are bound to fail, but only on a live host or cluster. So they are no refusals. */
import { isTruthy } from '../../ansible/python/value.ts';
import { placementOf } from '../../cluster/placement.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { isOn, settingText } from '../../contract/settings.ts';
import type { Breach, Invariant, Report } from '../invariant.ts';
import { installs } from './installed.ts';

const DEVICES = 'glusterfs_devices';
const STORAGE = 'openshift_storage_glusterfs';
const ES_DYNAMIC = 'openshift_logging_es_pvc_dynamic';

const glusterTask = (file: string, task: string): Pick<Breach, 'stopsAt' | 'place'> => ({
  stopsAt: 'glusterfs',
  place: { at: `roles/${STORAGE}/tasks/${file}.yml`, task },
});

/** A group's own switch, or else that of both groups. */
function isOnFor(master: HostResult, group: string, name: string): boolean {
  return isOn(master, `openshift_storage_${group}_${name}`, isOn(master, `${STORAGE}_${name}`, true));
}

function deviceFault({ given }: Result, host: HostResult): Breach | undefined {
  const setting = host.setting(DEVICES);
  if (setting && (typeof setting.value !== 'string' || /^\s*\[/.test(setting.value))) return undefined;
  const file = given.components().loadsTopologyApart ? 'heketi_load' : 'glusterfs_common';
  const common = { remedy: `Give the host ${DEVICES}='["/dev/sdb"]', with its own empty disks.`, variable: DEVICES };
  if (setting)
    return {
      cause: 'devices-as-text',
      message: `${DEVICES} is text and no list, so each of its letters is taken for a device`,
      symptom: 'heketi cannot add the devices.',
      ...common,
      ...glusterTask(file, 'Load heketi topology'),
    };
  return {
    cause: 'no-devices',
    message: `the host is to store GlusterFS's data, but has no ${DEVICES}`,
    symptom: `The task says that ${DEVICES} is undefined.`,
    ...common,
    ...glusterTask(file, 'Generate topology file'),
  };
}

function checkGluster(result: Result, master: HostResult, report: Report): void {
  for (const group of ['glusterfs', 'glusterfs_registry']) {
    const members = new Set(result.given.groups.get(group));
    if (members.size === 0 || !isOnFor(master, group, 'heketi_topology_load')) continue;
    for (const host of result.hosts) {
      const fault = members.has(host.name) && deviceFault(result, host);
      if (fault) report(host, fault);
    }
  }
}

function s3Fault({ given }: Result, master: HostResult): Breach | undefined {
  const isAsked = ['account', 'user', 'password'].every((name) => master.setting(`${STORAGE}_s3_${name}`));
  if (!isAsked || !given.groups.get('glusterfs')?.length || !isOnFor(master, 'glusterfs', 's3_deploy')) return;
  if (!given.components().s3LacksLoop) return;
  return {
    cause: 's3-without-loop',
    message: "this build cannot deploy GlusterFS's S3 service",
    why: 'Its tasks name the item of a loop, and have no loop.',
    remedy: `Use a later build, or set ${STORAGE}_s3_deploy=False.`,
    variable: `${STORAGE}_s3_account`,
    symptom: "The task says that 'item' is undefined.",
    ...glusterTask('gluster_s3_deploy', 'Copy gluster-s3 PVCs template file'),
  };
}

function loggingFault(result: Result, master: HostResult): Breach | undefined {
  const variable = 'openshift_logging_storage_kind';
  if (settingText(master, variable) !== 'nfs' || master.setting(ES_DYNAMIC)) return;
  const type = master.setting('openshift_logging_elasticsearch_storage_type')?.value;
  if ((isTruthy(type) && type !== 'pvc') || !result.given.components().esSwitchesRecurse) return;
  if (!installs(result, 'es')) return;
  return {
    cause: 'recursive-default',
    message: `with logging on NFS, the default of ${ES_DYNAMIC} refers to itself`,
    why: 'It is taken from a second variable, which the role in turn takes from it.',
    remedy: `Set ${ES_DYNAMIC}=False.`,
    variable,
    stopsAt: 'logging',
    symptom: 'The task says that it has found a recursive loop in a template.',
  };
}

function checkBalancers({ given, hosts }: Result, report: Report): void {
  const variable = 'containerized';
  if (!given.variables.has(variable) || !given.components().balancerTakesContainerConfig) return;
  for (const host of hosts.filter((one) => one.written.loadBalancer && isOn(one, variable)))
    report(host, {
      cause: 'container-config',
      message: `with ${variable}, haproxy is told to open a socket in a folder that only its container had`,
      why: 'This build installs haproxy from its RPM, and still writes the config for the container.',
      remedy: `Remove ${variable}.`,
      variable,
      stopsAt: 'load-balancer',
    });
}

export const componentFails = {
  id: 'component-fails',
  severity: 'error',
  claim: 'The load balancer, GlusterFS and logging have what their later tasks need.',
  symptom: 'The component is missing.',
  check: (result, _cluster, report) => {
    const master = result.groups.firstMaster;
    if (!master || !placementOf(result).isInstall) return;
    checkBalancers(result, report);
    checkGluster(result, master, report);
    for (const fault of [s3Fault(result, master), loggingFault(result, master)]) if (fault) report(master, fault);
  },
} as const satisfies Invariant;
