import { asText } from '../../ansible/python/text.ts';
import { kubeletOf } from '../../cluster/kubelet.ts';
import { networksOf } from '../../cluster/networks.ts';
import type { FactPath, Section } from '../../contract/facts.ts';
import type { HostResult, QuickFacts, Result } from '../../contract/result.ts';
import { feeds, firstSet, hasServices, settingText } from '../../contract/settings.ts';
import { assumingFqdn, type Breach, type Invariant, isMadeUp, type Report, UNEXPLAINED } from '../invariant.ts';
import { causeOfIgnoring } from './ignored-setting-causes.ts';
import { type Effect, effectOfAddress, effectOfName } from './ignored-setting-effects.ts';

/** A variable, and where its value should end up. */
interface Destination {
  readonly variable: string;
  readonly target: FactPath | keyof Section<'masterConfig'>;
  /** Undefined on hosts that the setting does not concern. */
  readonly actual: (host: HostResult, given: string) => string | undefined;
  /** What to do on a build that never reads it. */
  readonly instead?: string;
  /** What comes of it on such a build. */
  readonly effect?: (result: Result, host: HostResult, given: string) => Effect;
}

function fact(variable: string, key: keyof QuickFacts['common'], instead?: string): Destination {
  return { variable, target: `common.${key}`, actual: ({ facts }) => asText(facts?.common[key]), instead };
}

function network(
  variable: string,
  target: keyof Section<'masterConfig'>,
  key: 'services' | 'pods' | 'subnetLength',
): Destination {
  return {
    variable,
    target,
    actual: (host) =>
      host.isMaster && (host.written.images ?? host.written.masterConfig) ? networksOf(host)[key] : undefined,
  };
}

const RENAME = "Set the machine's own hostname instead.";

const DESTINATIONS: readonly Destination[] = [
  network('openshift_portal_net', 'serviceNetworkCIDR', 'services'),
  network('openshift_master_portal_net', 'serviceNetworkCIDR', 'services'),
  network('osm_cluster_network_cidr', 'clusterNetworkCIDR', 'pods'),
  network('osm_host_subnet_length', 'hostSubnetLength', 'subnetLength'),
  { ...fact('openshift_hostname', 'hostname', RENAME), effect: effectOfName },
  {
    ...fact('openshift_kubelet_name_override', 'hostname', RENAME),
    effect: effectOfName,
    // A node that has the name anyway loses nothing.
    actual: (host, given) =>
      kubeletOf(host).last.name === given.toLowerCase() ? given : asText(host.facts?.common.hostname),
  },
  fact('openshift_public_hostname', 'public_hostname'),
  {
    ...fact('openshift_ip', 'ip', 'Route through that address by default; etcd_ip moves etcd alone.'),
    effect: effectOfAddress,
  },
  fact('openshift_public_ip', 'public_ip'),
  fact('openshift_http_proxy', 'http_proxy'),
  fact('openshift_https_proxy', 'https_proxy'),
  {
    variable: 'openshift_no_proxy',
    target: 'common.no_proxy',
    // The derived fact always holds the stored entries, and is too long to build for every host.
    actual: (host, given) => {
      const isBlank = [host.setting('openshift_no_proxy')?.value].flat().every((entry) => entry === '');
      return isBlank || host.localFacts?.common?.no_proxy !== undefined ? given : '';
    },
  },
  {
    variable: 'openshift_node_sdn_mtu',
    target: 'node.sdn_mtu',
    actual: ({ facts }) => facts?.node && asText(facts.node.sdn_mtu),
  },
];

function check(
  result: Result,
  host: HostResult,
  { variable, target, actual: read, instead, effect }: Destination,
): Breach | undefined {
  const given = settingText(host, variable);
  if (given === '' || (variable === 'openshift_master_portal_net' && host.setting('openshift_portal_net'))) return;
  const actual = read(host, given);
  if (actual === undefined || actual === given || actual.toLowerCase() === given.toLowerCase()) return;
  // The setting may well be the host's real address.
  if (isMadeUp(host, actual)) return;
  const remedy = instead === RENAME && hasServices(result) ? 'Use openshift_hostname.' : instead;
  const diagnosis = causeOfIgnoring(result, host, variable, target, remedy);
  // A template may have given another value earlier, before tasks set the variables in it.
  if (diagnosis === UNEXPLAINED && host.setting(variable)?.isTemplate) return;
  const outcome = effect && !feeds(result, variable, target) ? effect(result, host, given) : {};
  if (!outcome) return;
  const shown = actual || 'unset';
  return {
    message: `${variable}=${given} is ignored: ${target} is ${shown}`,
    evidence: { [variable]: given, [target]: shown },
    variable,
    assuming: target.endsWith('hostname') && assumingFqdn(host),
    ...diagnosis,
    ...outcome,
  };
}

/** What a role's variables hide where etcd is a service, and what does set each. */
const HIDDEN_BY_ETCD = [
  ['etcd_ip', 'IP', 'openshift_ip'],
  ['etcd_hostname', 'DNS', 'openshift_hostname'],
] as const;

/** Only a warning, since the invariants on names tell whether etcd can then be reached. */
function checkEtcd(member: HostResult, report: Report): void {
  for (const [variable, kind, instead] of HIDDEN_BY_ETCD) {
    const given = settingText(member, variable);
    const entry = given && member.written.etcd?.certificateNames?.find((name) => name.startsWith(`${kind}:`));
    const actual = entry?.slice(kind.length + 1);
    if (!actual || actual === given || isMadeUp(member, actual)) continue;
    report(member, {
      cause: 'role-variable-wins',
      severity: 'warning',
      message: `${variable}=${given} is ignored: etcd takes ${actual}`,
      why: "On this build a role's own variable of that name beats the inventory.",
      remedy: `Set ${instead} for the host instead.`,
      variable,
      assuming: kind === 'DNS' && assumingFqdn(member),
    });
  }
}

/** Only a warning, since the unit that reads the file comes with CRI-O's package, and not from the installer. */
function checkCrio(host: HostResult, report: Report): void {
  const { isExported, isPackage } = host.written.crio ?? {};
  const variable = isExported && isPackage && firstSet(host, 'openshift_https_proxy', 'openshift_http_proxy');
  if (!variable) return;
  report(host, {
    cause: 'exported-to-systemd',
    severity: 'warning',
    message: `${variable} does not reach CRI-O, so it pulls its images without the proxy`,
    why: 'Each line of /etc/sysconfig/crio-network starts with export, and systemd passes over such lines.',
    remedy: 'Take export off those lines once the prerequisites have run, and restart CRI-O.',
    variable,
  });
}

export const settingIgnored = {
  id: 'setting-ignored',
  severity: 'error',
  claim: 'What the inventory sets for networks, names, addresses and proxies reaches the cluster.',
  symptom: 'The cluster comes up with another value than the inventory gives.',
  check: (result, _cluster, report) => {
    if (hasServices(result)) for (const member of result.groups.etcd) checkEtcd(member, report);
    if (result.extent === 'whole' && result.given.variables.has('openshift_use_crio'))
      for (const host of result.hosts) checkCrio(host, report);
    for (const destination of DESTINATIONS) {
      if (!result.given.variables.has(destination.variable)) continue;
      for (const host of result.hosts) {
        const breach = host.facts && check(result, host, destination);
        if (breach) report(host, breach);
      }
    }
  },
} as const satisfies Invariant;
