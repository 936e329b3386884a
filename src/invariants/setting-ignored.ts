import { registrationOf } from '../cluster/kubelet.ts';
import { networksOf } from '../cluster/networks.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import { bindingOf } from '../installer/tasks/bindings.ts';
import { assumingFqdn, type Invariant, isMadeUp, type Violation } from './invariant.ts';

/** A variable, and where its value should end up. */
interface Setting {
  readonly variable: string;
  readonly target: string;
  /** Undefined on hosts that the setting does not concern. */
  readonly actual: (host: Host, given: string) => string | undefined;
  /** What to do on a build that never reads it. */
  readonly instead?: string;
}

function fact(variable: string, key: string, instead?: string): Setting {
  return { variable, target: `common.${key}`, actual: ({ facts }) => printed(facts?.common[key]), instead };
}

function network(variable: string, target: string, key: 'services' | 'pods' | 'subnetLength'): Setting {
  return {
    variable,
    target,
    actual: (host) => (host.run.groups.isMaster(host) && host.images ? networksOf(host)[key] : undefined),
  };
}

const RENAME = "Set the machine's own hostname instead.";

const SETTINGS: readonly Setting[] = [
  network('openshift_portal_net', 'serviceNetworkCIDR', 'services'),
  network('openshift_master_portal_net', 'serviceNetworkCIDR', 'services'),
  network('osm_cluster_network_cidr', 'clusterNetworkCIDR', 'pods'),
  network('osm_host_subnet_length', 'hostSubnetLength', 'subnetLength'),
  fact('openshift_hostname', 'hostname', RENAME),
  {
    ...fact('openshift_kubelet_name_override', 'hostname', RENAME),
    // A node that has the name anyway loses nothing.
    actual: (host, given) =>
      registrationOf(host).name === given.toLowerCase() ? given : printed(host.facts?.common.hostname),
  },
  fact('openshift_public_hostname', 'public_hostname'),
  fact('openshift_ip', 'ip', 'Route through that address by default; etcd_ip moves etcd alone.'),
  fact('openshift_public_ip', 'public_ip'),
  fact('openshift_http_proxy', 'http_proxy'),
  fact('openshift_https_proxy', 'https_proxy'),
  {
    variable: 'openshift_no_proxy',
    target: 'common.no_proxy',
    // The derived fact always holds the stored entries, and is too long to build for every host.
    actual: ({ facts }, given) => (facts?.common.no_proxy === undefined ? '' : given),
  },
  {
    variable: 'openshift_node_sdn_mtu',
    target: 'node.sdn_mtu',
    actual: ({ facts }) => facts?.node && printed(facts.node.sdn_mtu),
  },
];

type Diagnosis = Pick<Violation, 'cause' | 'why' | 'remedy'>;

function diagnose(host: Host, { variable, target, instead }: Setting): Diagnosis | undefined {
  const isFact = target.includes('.');
  if (isFact && !bindingOf(target, host.does)?.variables.includes(variable)) {
    return {
      cause: `${variable.replaceAll('_', '-')}-unread`,
      why: `This build never reads ${variable}.`,
      remedy: instead ?? 'Remove it.',
    };
  }
  if (host.lostFactFile) {
    return {
      cause: 'fact-file-deleted',
      why: 'The value is stored in the fact file at the start. Node preparation deletes that file, nothing passes the value again, and the default comes back.',
      remedy: 'Use a build that keeps the fact file; `factsim bisect` finds the first.',
    };
  }
  if (isFact) {
    // A template may have given another value earlier, before tasks set the variables in it.
    if (!host.definition(variable)?.constant) return undefined;
    return { cause: 'overwritten', why: 'A later step replaces the value.', remedy: '`factsim explain` names it.' };
  }
  if (host.machine.masterConfig?.networkConfig !== undefined) {
    const remedy =
      "A cluster's networks cannot be changed this way: make the inventory agree, or reinstall on clean hosts.";
    return {
      cause: 'existing-config-wins',
      why: 'The existing master config wins over the inventory, without a word.',
      remedy,
    };
  }
  const why = "The first master's service network is copied to every host.";
  return { cause: 'first-master-wins', why, remedy: 'Set it once, for the whole cluster.' };
}

function check(host: Host, setting: Setting): Violation | undefined {
  const { variable, target } = setting;
  const given = printed(host.given(variable));
  if (given === '' || (variable === 'openshift_master_portal_net' && host.definition('openshift_portal_net'))) return;
  const actual = setting.actual(host, given);
  if (actual === undefined || actual.toLowerCase() === given.toLowerCase()) return;
  // The setting may well be the host's real address.
  if (isMadeUp(host, actual)) return;
  const diagnosis = diagnose(host, setting);
  if (!diagnosis) return;
  const shown = actual || 'unset';
  return {
    message: `${variable}=${given} is ignored: ${target} is ${shown}`,
    evidence: { [variable]: given, [target]: shown },
    variable,
    assuming: target.endsWith('hostname') && assumingFqdn(host),
    ...diagnosis,
  };
}

export const settingIgnored: Invariant = {
  id: 'setting-ignored',
  severity: 'error',
  claim: 'What the inventory sets for networks, names, addresses and proxies reaches the cluster.',
  check: (run, _cluster, report) => {
    for (const setting of SETTINGS) {
      if (!run.mentioned.has(setting.variable)) continue;
      for (const host of run.groups.all) {
        const violation = host.facts && check(host, setting);
        if (violation) report(host, violation);
      }
    }
  },
};
