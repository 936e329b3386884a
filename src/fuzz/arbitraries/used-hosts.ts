/** What an earlier install has left on the hosts. What a setting has said of a machine stays. */
import defaults from 'lodash/defaults.js';
import { asText } from '../../ansible/python/text.ts';
import type { Dict, Value } from '../../ansible/python/value.ts';
import { lineOf } from '../../builds/released.ts';
import type { MachineSpec, Stored } from '../../contract/machine.ts';
import { defaultImage } from '../../installer/tasks/images.ts';
import type { Dice } from './dice.ts';
import type { Draft, DraftHost, Feature } from './draft.ts';
import { runsServices } from './services.ts';
import { isEnterpriseDraft } from './values.ts';

const PINS = ['openshift_release', 'openshift_image_tag', 'openshift_pkg_version', 'openshift_version'];

/** The version that an earlier run installed: the one on offer, an older one of its line, or the last line's. */
function earlierVersion({ dice, build, version, playbook, vars, extraVars }: Draft): string {
  const patch = Number(version.split('.')[2]);
  const older = `${build.line}.${dice.weighted([1, 0], [2, dice.int(0, patch)])}`;
  const lastLine = `3.${Math.max(1, Number(build.line.slice(2)) - 1)}.${dice.pick([0, 14, 43, 89])}`;
  if (playbook.startsWith('upgrade')) return dice.weighted([3, older], [2, lastLine]);
  const isPinned = PINS.some((name) => asText(extraVars[name] ?? vars[name]).includes(version));
  return isPinned || dice.chance(0.6) ? version : older;
}

/** Each part is there with that chance. */
function someOf(dice: Dice, chance: number, parts: Dict): Dict {
  return Object.fromEntries(Object.entries(parts).filter(() => dice.chance(chance)));
}

interface Networks {
  readonly services: Value;
  readonly pods: Value;
  readonly length: Value;
}

/** Mostly those that the inventory still has. */
function earlierNetworks({ dice, vars }: Draft): Networks {
  if (dice.chance(0.2))
    return {
      services: `172.${dice.int(24, 27)}.0.0/16`,
      pods: `10.${4 * dice.int(33, 40)}.0.0/14`,
      length: dice.int(8, 10),
    };
  return {
    services: vars.openshift_portal_net ?? '172.30.0.0/16',
    pods: vars.osm_cluster_network_cidr ?? '10.128.0.0/14',
    length: vars.osm_host_subnet_length ?? 9,
  };
}

const AUDIT_LOGS = ['/var/lib/origin/audit.log', '/var/log/origin/audit.log', '/dev/null', '-'];
const PLUGIN_FOLDERS = [
  '/etc/origin/kubelet-plugins/volume/exec',
  '/usr/libexec/kubernetes/kubelet-plugins/volume/exec',
];
const HTPASSWD = {
  name: 'local',
  provider: { kind: 'HTPasswdPasswordIdentityProvider', file: '/etc/origin/master/htpasswd' },
};

/** Sections that the product's manual has its users write. */
function ownSections(dice: Dice): Dict {
  const policyConfiguration = { kind: 'Policy', rules: [{ level: 'None', nonResourceURLs: ['/api*', '/version'] }] };
  return someOf(dice, 0.06, {
    auditConfig: {
      enabled: true,
      ...dice.weighted([3, { auditFilePath: dice.pick(AUDIT_LOGS) }], [1, { policyConfiguration }]),
    },
    kubernetesMasterConfig: dice.pick<Dict>([
      { apiServerArguments: { 'etcd-servers-overrides': ['/events#https://etcd.example.com:2379'] } },
      { controllerArguments: { 'flex-volume-plugin-dir': [dice.pick(PLUGIN_FOLDERS)] } },
      { apiServerArguments: null, controllerArguments: null },
    ]),
    servingInfo: {
      namedCertificates: [{ certFile: '/etc/origin/master/named_certificates/site.crt', names: ['site.example.com'] }],
    },
    imagePolicyConfig: { internalRegistryHostname: 'docker-registry.default.svc:5000' },
  });
}

function masterConfig(draft: Draft, { services, pods, length }: Networks, isOfServices: boolean): Dict {
  const { dice } = draft;
  const [listed, single] = [
    { clusterNetworks: [{ cidr: pods, hostSubnetLength: length }] },
    { clusterNetworkCIDR: pods, hostSubnetLength: length },
  ];
  // A config that dates from before 3.7 has the older keys alone.
  const layout = dice.weighted([12, isOfServices ? { ...listed, ...single } : listed], [1, single]);
  const oauthConfig = { identityProviders: dice.chance(0.25) ? [HTPASSWD] : [] };
  return {
    networkConfig: { serviceNetworkCIDR: services, ...layout },
    ...(dice.chance(0.99) && { oauthConfig }),
    ...ownSections(dice),
  };
}

const STORED_CERTIFICATE = '/etc/origin/master/named_certificates/old';

/** What was true once, and may not be now. */
function outdatedFacts({ dice, hardware: { platform }, names }: Draft): Stored {
  const gone = `gone.${names.domain}`;
  const proxy = 'http://old-proxy.example.com:3128';
  return dice.pick<Stored>([
    { common: { ip: '10.7.7.7', hostname: `old.${names.domain}` }, node: { sdn_mtu: String(dice.int(1200, 1450)) } },
    { common: { dns_domain: 'old.local', no_proxy_master_ips: '10.7.7.7', no_proxy_internal_hostnames: gone } },
    { common: { http_proxy: proxy, https_proxy: proxy, no_proxy: gone, no_proxy_etcd_host_ips: '10.7.7.7' } },
    { etcd: { etcd_data_dir: '/var/lib/etcd' }, master: { api_server_args: { v: ['4'] }, etcd_port: '4001' } },
    { master: { cluster_hostname: gone, api_port: '8443', console_port: '8443', cluster_method: 'native' } },
    {
      master: {
        admission_plugin_config: { 'openshift.io/ImagePolicy': { configuration: { kind: 'ImagePolicyConfig' } } },
      },
    },
    {
      docker: { insecure_registries: [gone] },
      hosted: { router: { selector: 'region=infra' } },
      node: { labels: { region: 'infra' } },
    },
    {
      master: {
        named_certificates: [
          { certfile: `${STORED_CERTIFICATE}.crt`, keyfile: `${STORED_CERTIFICATE}.key`, names: [gone] },
        ],
      },
    },
    {
      master: {
        audit_config: { enabled: true },
        image_policy_config: { maxImagesBulkImportedPerRepository: 3 },
        controller_args: { v: ['4'] },
      },
    },
    { builddefaults: { http_proxy: proxy }, common: { public_hostname: gone, public_ip: '198.51.100.1' } },
    platform === 'none' ? {} : { cloudprovider: { kind: platform }, common: { cloudprovider: platform } },
  ]);
}

function factFile(
  draft: Draft,
  { isMaster }: DraftHost,
  networks: Networks,
  outdated: Stored,
  isOfServices: boolean,
): Stored {
  const { common, master, node, ...others } = outdated;
  return {
    common: { portal_net: networks.services, ...common },
    ...(isMaster && {
      master: {
        ha: (draft.groups.masters?.length ?? 0) > 1,
        ...(isOfServices && { sdn_cluster_network_cidr: networks.pods }),
        ...master,
      },
    }),
    node: { ...(!isOfServices && { bootstrapped: true }), ...node },
    ...others,
  };
}

/** The images that an install with default settings has left under its line's floating tag. */
function cachedImages(draft: Draft, version: string): Record<string, string> {
  const tag = `v${lineOf(version)}`;
  const components = ['control-plane', 'node', 'pod'] as const;
  return Object.fromEntries(
    components.map((component) => [defaultImage(draft.build.does, isEnterpriseDraft(draft), component, tag), version]),
  );
}

/** Leaves alone the hosts that are yet to join, and those that are neither master nor node. */
export const markInstalled: Feature = (draft) => {
  const { dice, hosts, groups, playbook } = draft;
  const [earlier, networks] = [earlierVersion(draft), earlierNetworks(draft)];
  const isOfServices = runsServices(draft) || lineOf(earlier) === '3.9';
  const config = masterConfig(draft, networks, isOfServices);
  const outdated = dice.chance(0.4) ? outdatedFacts(draft) : {};
  const [hasFactFile, namesNode] = [
    playbook.startsWith('scaleup') || dice.chance(0.8),
    dice.chance(isOfServices ? 0.6 : 0.1),
  ];
  const members = hosts.filter(({ label }) => groups.masters?.includes(label) || groups.nodes?.includes(label));
  // The install is also run again to add a node.
  if (playbook === 'install' && members.length > 1 && !members.at(-1)?.isMaster && dice.chance(0.15)) members.pop();
  for (const host of members) {
    const { machine, isMaster } = host;
    const isDone = playbook === 'upgrade-nodes' && isMaster;
    const installedVersion = isDone ? draft.version : earlier;
    const given = host.vars.openshift_kubelet_name_override ?? host.vars.openshift_hostname;
    const left: MachineSpec = {
      installedVersion,
      ...((isDone || !isOfServices) && {
        bootstrapped: dice.chance(0.95),
        images: cachedImages(draft, installedVersion),
      }),
      ...(isMaster && { masterConfig: config }),
      ...(hasFactFile && { localFacts: factFile(draft, host, networks, outdated, isOfServices) }),
      ...(namesNode && { nodeConfig: { nodeName: asText(given ?? machine.fqdn ?? machine.hostname).toLowerCase() } }),
    };
    defaults(machine, left);
  }
};
