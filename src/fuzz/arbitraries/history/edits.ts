/** What changes between two runs: the settings that users come back to, and what befalls a machine. */
import type { Dict } from '../../../ansible/python/value.ts';
import type { MachineSpec } from '../../../contract/machine.ts';
import { formatAddress, parseAddress, shortName } from '../../../support/network.ts';
import type { Dice } from '../dice.ts';
import { dnsLabel, domainName } from '../name-styles.ts';
import { providerSettings } from '../settings/cloud.ts';
import type { Timeline } from './timeline.ts';
import { firstHost } from './variables.ts';
import { offeredVersion } from './versions.ts';

/** Makes its change, or says that it has none to make on this cluster. */
export type Edit = (timeline: Timeline) => (() => void) | undefined;

function settings(dice: Dice): Dict {
  const host = (label: string): string => `${label}.${domainName(dice)}`;
  const proxy = `http://${host('proxy')}:${dice.pick([3128, 8080])}`;
  const port = dice.pick([443, 9443]);
  return dice.pick<Dict>([
    { openshift_http_proxy: proxy, openshift_https_proxy: proxy },
    { openshift_https_proxy: proxy },
    { openshift_no_proxy: dice.times(1, 3, () => host(dnsLabel(dice))).join() },
    { openshift_builddefaults_http_proxy: proxy },
    { openshift_master_cluster_hostname: host('api') },
    { openshift_master_cluster_public_hostname: host('console') },
    { openshift_master_default_subdomain: host('apps') },
    { openshift_master_api_port: port, openshift_master_console_port: port },
    { oreg_url: `${host('mirror')}/${dnsLabel(dice)}/origin-\${component}:\${version}` },
    { openshift_portal_net: `172.${dice.int(24, 31)}.0.0/16` },
    { osm_cluster_network_cidr: `10.${4 * dice.int(33, 60)}.0.0/14` },
    { openshift_node_sdn_mtu: dice.int(1200, 1350) },
    { osm_api_server_args: { 'max-requests-inflight': [String(100 * dice.int(2, 12))] } },
    { osm_controller_args: { 'node-monitor-period': [`${dice.int(2, 9)}s`] } },
    { openshift_master_audit_config: { enabled: true } },
  ]);
}

function setting(variables: (timeline: Timeline) => Dict | undefined): Edit {
  return (timeline) => {
    const entries = Object.entries(variables(timeline) ?? {});
    if (entries.length === 0) return undefined;
    return () => {
      for (const [name, value] of entries) timeline.set(name, value);
    };
  };
}

/** Settings of which one can go while the others stay. */
const REMOVABLE = [/_proxy$/, /public_hostname$/, /^oreg_url/, /^osm_\w+_args$/, /_sdn_mtu$/, /_portal_net$|_cidr$/];

function removal(choice: number): Edit {
  return (timeline) => {
    const { names } = timeline;
    const kinds = REMOVABLE.map((kind) => names.filter((name) => kind.test(name))).filter((some) => some.length > 0);
    const gone = kinds[choice % kinds.length];
    if (!gone) return undefined;
    return () => {
      for (const name of gone) timeline.unset(name);
    };
  };
}

/** The provider of the cloud that the hosts are on, configured after the fact. */
function provider(timeline: Timeline): Dict | undefined {
  const { platform = 'none', metadata } = timeline.machine(firstHost(timeline.start.setup));
  const canWork = metadata !== undefined || platform === 'azure' || platform === 'vsphere';
  return canWork && timeline.value('openshift_cloudprovider_kind') === undefined
    ? providerSettings(platform, timeline.build)
    : undefined;
}

function pins(timeline: Timeline): Dict | undefined {
  if (['openshift_image_tag', 'openshift_pkg_version', 'openshift_version'].some((name) => timeline.value(name)))
    return undefined;
  const version = offeredVersion(timeline);
  return { openshift_image_tag: `v${version}`, openshift_pkg_version: `-${version}` };
}

export function variableEdit(dice: Dice): Edit {
  const variables = settings(dice);
  const edit = dice.weighted(
    [10, setting(() => variables)],
    [4, removal(dice.int(0, 59))],
    [1, setting(provider)],
    [1, setting(pins)],
  );
  return (timeline) => (timeline.isUsers ? undefined : edit(timeline));
}

type Change = (machine: MachineSpec, timeline: Timeline) => MachineSpec | undefined | false;

/** After a reboot, DHCP or cloud-init gives a host the other form of its name. */
const otherName: Change = ({ hostname, fqdn }) =>
  !!hostname && !!fqdn?.includes('.') && { hostname: hostname === fqdn ? shortName(fqdn) : fqdn };

/** A lease that is not renewed, of an address that nothing else names. */
const otherAddress: Change = ({ ip, metadata, dns }, { isUsers, start: { row }, vars, hostVars }) =>
  !(isUsers || metadata || dns) &&
  !!ip &&
  !JSON.stringify([row.groups, vars, hostVars]).includes(ip) && {
    ip: formatAddress((parseAddress(ip) as number) + 256),
  };

const jumboFrames: Change = ({ mtu = 1500, platform = 'none' }) => mtu === 1500 && platform === 'none' && { mtu: 9000 };
const prunedImages: Change = () => ({ images: {} });
const deletedFactFile: Change = (_, { isUsers }) => !isUsers && { localFacts: {} };

export function machineEdit(dice: Dice): Edit {
  const change = dice.weighted(
    [3, otherName],
    [2, otherAddress],
    [1, jumboFrames],
    [1, prunedImages],
    [2, deletedFactFile],
  );
  const choice = dice.weighted([1, 0], [1, dice.int(0, 9999)]);
  return (timeline) => {
    const hosts = [...new Set([...timeline.members('masters'), ...timeline.members('nodes')])];
    const host = hosts[choice % hosts.length];
    const changed = host && change(timeline.machine(host), timeline);
    if (!changed) return undefined;
    // A host that is added takes after one whose facts the user may have given.
    const given = timeline.isUsers && timeline.start.setup.machines.get(timeline.hostChanges[host]?.like ?? host);
    const isGiven = (key: string): boolean =>
      !!given && (key in given || (given.facts !== undefined && key !== 'images'));
    return Object.keys(changed).some(isGiven) ? undefined : () => timeline.describe(host, changed);
  };
}
