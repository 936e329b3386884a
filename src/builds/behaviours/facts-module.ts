import { choice, flag } from '../timeline.ts';

/** What the facts module detects, derives and keeps. */
export const FACTS_MODULE = {
  readsMetadata: choice(
    {
      always: "The detected cloud's metadata always overrides a host's names and addresses.",
      'once-kind-is-stored':
        "Cloud metadata overrides a host's names and addresses once `cloudprovider.kind` is stored.",
      'if-configured': "Cloud metadata overrides a host's names and addresses only if a cloud provider is configured.",
    },
    {
      '3.10.0-0.27.0': ['always'],
      '3.10.45-1': ['once-kind-is-stored', '19807c746'],
      '3.10.47-1': ['always', 'e02035ee2'],
      '3.10.48-1': ['if-configured', '926ec1f49'],
      '3.11.0-0.30.0': ['once-kind-is-stored', 'e881536fd'],
      '3.11.7-1': ['if-configured', 'b2f96ab46'],
    },
  ),
  openstackAddress: choice(
    {
      whole: 'Where an OpenStack address stands in for a host name, the whole list of addresses is used.',
      first: 'Where an OpenStack address stands in for a host name, the first is used, and there must be one.',
      'first-if-any': 'Where an OpenStack address stands in for a host name, the first is used, if there is one.',
    },
    {
      '3.9.14-1': ['whole'],
      '3.9.58-1': ['first', 'dfb95684e'],
      '3.9.65-1': ['first-if-any', '990c29ae0'],
      '3.10.0-0.27.0': ['whole'],
      '3.10.87-1': ['first', '5c784d57a'],
      '3.10.104-1': ['first-if-any', '5bd1abf05'],
      '3.11.59-1': ['first', '8961c9510'],
      '3.11.70-1': ['first-if-any', '5e7ab417d'],
    },
  ),
  nodeNameFollowsBootstrap: flag(
    {
      true: '`node.nodename` is the FQDN until `node.bootstrapped` is stored as true.',
      false: '`node.nodename` is what `hostname` prints, whether or not the node is bootstrapped.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.58-1': [false, '9dd800877'],
      '3.11.0-0.25.0': [false, '84b4fdb45'],
    },
  ),
  mtuDetection: choice(
    {
      'any-interface': "The SDN's MTU is detected on whichever interface holds the host's address.",
      none: "The SDN's MTU is detected on no interface.",
      'default-interface': "The SDN's MTU is detected on the default interface only.",
    },
    {
      '3.9.14-1': ['any-interface'],
      '3.9.80-1': ['none', '4467a15bd'],
      '3.9.84-1': ['default-interface', 'b0e831dd0'],
      '3.10.0-0.27.0': ['any-interface'],
      '3.10.143-1': ['none', 'fbf268b42'],
      '3.10.150-1': ['default-interface', '10761e636'],
      '3.11.110-1': ['none', '9b2b62f11'],
      '3.11.123-1': ['default-interface', '457348e2b'],
    },
  ),
  noProxyHasMetadataAddress: flag(
    {
      true: '`no_proxy` holds the metadata address.',
      false: 'The metadata address is not added to `no_proxy`.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.33.0': [true, '1c5e7e743'],
    },
  ),
  noProxyHasMasterIps: flag(
    {
      true: "`no_proxy` holds the masters' addresses.",
      false: "The masters' addresses are not added to `no_proxy`.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.51.0': [true, '0b01cfa68'],
    },
  ),
  noProxyHasClusterHostname: flag(
    {
      true: '`no_proxy` holds the cluster hostname.',
      false: 'The cluster hostname is not added to `no_proxy`.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.2-1': [true, '2fd913b07'],
      '3.11.0-0.5.0': [true, 'cf96994f3'],
    },
  ),
  loopbackUserIsCluster: flag(
    {
      true: 'The loopback user is named after the cluster, not the host.',
      false: 'The loopback user is named after the host.',
    },
    {
      '3.9.14-1': [true],
      '3.9.72-1': [false, 'bc4f10796'],
      '3.10.0-0.27.0': [true],
      '3.10.124-1': [false, '98a19a2af'],
      '3.11.93-1': [false, 'a3ea0cbf8'],
    },
  ),
  loopbackContextIsCluster: flag(
    {
      true: 'The loopback cluster and context are named after the cluster, not the host.',
      false: 'The loopback cluster and context are named after the host.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.14.0': [true, '547a0c60d'],
      '3.11.0-0.16.0': [false, '782b6da53'],
    },
  ),
  allowedRegistries: choice(
    {
      unknown: 'The allowed registries do not enter the image policy.',
      'as-given': 'The allowed registries enter the image policy as given.',
      wrapped: 'Each allowed registry enters the image policy under `domainName`.',
    },
    {
      '3.10.0-0.27.0': ['unknown'],
      '3.11.0-0.5.0': ['as-given', 'c95dc5a98'],
      '3.11.94-1': ['wrapped', '046cc9132'],
    },
  ),
  replacesApiServerArgs: flag(
    {
      true: 'API server arguments and the audit config are replaced outright instead of merged.',
      false: 'API server arguments and the audit config are merged with the stored ones.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.154-1': [true, '9deddafc9'],
    },
  ),
  alwaysStoresCommon: flag(
    {
      true: 'Every call leaves a `common` section in the fact file.',
      false: 'The fact file has a `common` section only once a common fact is stored.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.0-0.38.0': [false, '276e88922'],
    },
  ),
  dropsUnknownSections: flag(
    {
      true: 'Unknown sections, `etcd` among them, are dropped from the fact file.',
      false: 'Unknown sections, `etcd` among them, stay in the fact file.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.155-1': [true, '00b96a9c2'],
    },
  ),
};
