import fc from 'fast-check';
import type { Dict } from '../../ansible/python/value.ts';
import { lineOf } from '../../builds/released.ts';
import type { Stored } from '../../contract/machine.ts';
import { defaultImage } from '../../installer/tasks/images.ts';
import type { Draft, Feature } from './draft.ts';
import { runsServices } from './services.ts';

function weighted<const T>(...items: readonly (readonly [weight: number, item: T])[]): fc.Arbitrary<T> {
  return fc.constantFrom(...items.flatMap(([weight, item]) => Array<T>(weight).fill(item)));
}

const FACT_FILES: readonly Stored[] = [
  { common: { portal_net: '172.30.0.0/16' }, node: { bootstrapped: true } },
  { common: { ip: '10.7.7.7', hostname: 'old.example.com' }, node: { sdn_mtu: '1300' } },
  {
    common: {
      dns_domain: 'old.local',
      no_proxy_master_ips: '10.7.7.7',
      no_proxy_internal_hostnames: 'gone.example.com',
    },
  },
  { cloudprovider: { kind: 'openstack' }, common: { cloudprovider: 'openstack' } },
  { cloudprovider: { kind: 'gce' } },
  { etcd: { etcd_data_dir: '/var/lib/etcd' }, master: { api_server_args: { v: ['4'] }, etcd_port: '4001' } },
];

const OAUTH = { oauthConfig: { identityProviders: [] } };
const NETWORKS = {
  networkConfig: {
    serviceNetworkCIDR: '172.30.0.0/16',
    clusterNetworks: [{ cidr: '10.128.0.0/14', hostSubnetLength: 9 }],
  },
};
const PATHS = ['/etc/pki/ca.crt', '/dev/null', '/var/log/origin/audit.log', '/etc/origin/kubelet-plugins/volume'];

function masterConfigs(): fc.Arbitrary<Dict> {
  const usual = { ...OAUTH, ...NETWORKS };
  return weighted<Dict>(
    [24, usual],
    [
      4,
      {
        ...OAUTH,
        networkConfig: {
          serviceNetworkCIDR: '172.26.0.0/16',
          clusterNetworks: [{ cidr: '10.4.0.0/14', hostSubnetLength: 8 }],
        },
      },
    ],
    [
      2,
      {
        ...OAUTH,
        networkConfig: { serviceNetworkCIDR: '172.30.0.0/16', clusterNetworkCIDR: '10.4.0.0/14', hostSubnetLength: 8 },
      },
    ],
    [1, NETWORKS],
    [
      1,
      {
        ...usual,
        kubernetesMasterConfig: {
          apiServerArguments: { 'etcd-servers-overrides': ['/events#https://etcd.example.com:2379'] },
        },
      },
    ],
    ...PATHS.map((path): [number, Dict] => [1, { ...usual, auditConfig: { auditFilePath: path } }]),
  );
}

/** The images that an install with default settings has left under its line's floating tag. */
function cachedImages({ vars, build: { does } }: Draft, version: string): Record<string, string> {
  const isEnterprise = vars.openshift_deployment_type === 'openshift-enterprise';
  const tag = `v${lineOf(version)}`;
  const components = ['control-plane', 'node', 'pod'] as const;
  return Object.fromEntries(components.map((component) => [defaultImage(does, isEnterprise, component, tag), version]));
}

/** What an earlier install, of this line or an older one, has left on the hosts. */
export function usedHosts(): fc.Arbitrary<Feature> {
  const installed = weighted<(minor: number) => string>(
    [6, (minor) => `3.${minor}.0`],
    [6, (minor) => `3.${minor}.14`],
    [3, (minor) => `3.${minor - 1}.43`],
    [1, (minor) => `3.${minor - 2}.1`],
  );
  const factFiles = fc.constantFrom(undefined, undefined, ...FACT_FILES);
  const quirks = weighted([12, 'none'], [2, 'not bootstrapped'], [2, 'named node'], [1, 'last host is new']);
  return fc
    .tuple(installed, masterConfigs(), factFiles, quirks)
    .map(([versionOf, masterConfig, localFacts, quirk]) => (draft) => {
      const installedVersion = versionOf(Math.max(2, Number(draft.build.line.slice(2))));
      const images = runsServices(draft) ? {} : cachedImages(draft, installedVersion);
      for (const { machine, isMaster, name } of quirk === 'last host is new' ? draft.hosts.slice(0, -1) : draft.hosts) {
        Object.assign(
          machine,
          { installedVersion, images },
          isMaster && { masterConfig },
          localFacts && { localFacts },
        );
        if (quirk !== 'not bootstrapped') machine.bootstrapped = true;
        if (quirk === 'named node') machine.nodeConfig = { nodeName: name };
      }
    });
}

/** What the registry offers. */
export function registries(): fc.Arbitrary<Feature> {
  return fc
    .tuple(fc.constantFrom(0, 14, 200), fc.constantFrom('3.2.15', '3.2.22', '3.2.28', '3.2.32'))
    .map(([patch, etcd]) => (draft) => {
      draft.registry = { etcd, ...(patch > 0 && { openshift: `${draft.build.line}.${patch}` }) };
    });
}
