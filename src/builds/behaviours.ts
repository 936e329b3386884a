import { from, type Timeline, unrecorded, until, varies } from './timeline.ts';

/**
 * Everything that differs between builds, with the upstream commit behind each change.
 * A line starts with what held where it forked; no other code compares builds.
 */
const BEHAVIOURS = {
  // Which playbooks there are
  playbooks: unrecorded(
    varies(
      'The playbooks that are modelled: install and upgrade, install alone, or only the naming of nodes.',
      'both',
      {
        '3.0.7-1': ['narrow', 'c792e1d19'],
        '3.11.0-0.0.0': ['install', '77fb1ce78'],
        '3.11.0-0.1.0': ['both', 'a5dd4b486'],
      },
    ),
  ),
  writesNodeIp: unrecorded(
    varies('When the node config gets `nodeIP`, which a 3.1 node takes for its hostname.', 'never', {
      '3.0.8-1': ['always', 'f8618fc13'],
      '3.0.16-1': ['if-asked', '42232eb59'],
    }),
  ),

  // The facts module
  readsMetadata: varies("When the detected cloud's metadata overrides a host's names and addresses.", 'always', {
    '3.10.45-1': ['once-kind-is-stored', '19807c746'],
    '3.10.47-1': ['always', 'e02035ee2'],
    '3.10.48-1': ['if-configured', '926ec1f49'],
    '3.11.0-0.30.0': ['once-kind-is-stored', 'e881536fd'],
    '3.11.1-1': ['always', 'e881536fd'],
    '3.11.7-1': ['if-configured', 'b2f96ab46'],
  }),
  openstackAddress: varies(
    "What OpenStack's list of addresses gives as a host name: all of it, the first, or the first if any.",
    'whole',
    {
      '3.10.87-1': ['first', '5c784d57a'],
      '3.10.104-1': ['first-if-any', '5bd1abf05'],
      '3.11.59-1': ['first', '8961c9510'],
      '3.11.70-1': ['first-if-any', '5e7ab417d'],
    },
  ),
  nodeNameFollowsBootstrap: until('`node.nodename` is the FQDN until `node.bootstrapped` is stored as true.', {
    '3.10.58-1': '9dd800877',
    '3.11.0-0.25.0': '84b4fdb45',
  }),
  mtuDetection: varies("The interfaces on which the SDN's MTU can be detected.", 'any-interface', {
    '3.10.143-1': ['none', 'fbf268b42'],
    '3.10.150-1': ['default-interface', '10761e636'],
    '3.11.110-1': ['none', '9b2b62f11'],
    '3.11.123-1': ['default-interface', '457348e2b'],
  }),
  noProxyHasMetadataAddress: from('`no_proxy` holds the metadata address.', { '3.10.0-0.33.0': '1c5e7e743' }),
  noProxyHasMasterIps: from("`no_proxy` holds the masters' addresses.", { '3.10.0-0.51.0': '0b01cfa68' }),
  noProxyHasClusterHostname: from('`no_proxy` holds the cluster hostname.', {
    '3.10.2-1': '2fd913b07',
    '3.11.0-0.5.0': 'cf96994f3',
  }),
  loopbackUserIsCluster: until('The loopback user is named after the cluster, not the host.', {
    '3.10.124-1': '98a19a2af',
    '3.11.93-1': 'a3ea0cbf8',
  }),
  loopbackContextIsCluster: from('The loopback cluster and context are named after the cluster, not the host.', {
    '3.11.0-0.14.0': '547a0c60d',
    '3.11.0-0.16.0': '782b6da53',
  }),
  allowedRegistries: varies(
    'How the allowed registries enter the image policy: not at all, as given, or each under `domainName`.',
    'unknown',
    {
      '3.11.0-0.5.0': ['as-given', 'c95dc5a98'],
      '3.11.94-1': ['wrapped', '046cc9132'],
    },
  ),
  replacesApiServerArgs: from('API server arguments and the audit config are replaced outright instead of merged.', {
    '3.11.154-1': '9deddafc9',
  }),
  alwaysStoresCommon: until('Every call leaves a `common` section in the fact file.', {
    '3.10.0-0.38.0': '276e88922',
  }),
  dropsUnknownSections: from('Unknown sections, `etcd` among them, are dropped from the fact file.', {
    '3.11.155-1': '00b96a9c2',
  }),

  // What is passed to it
  hostnameVariable: varies('The variable that sets `common.hostname`.', 'openshift_hostname', {
    '3.10.54-1': ['none', '5ce580090'],
    '3.10.56-1': ['openshift_kubelet_name_override', 'de0282f5f'],
    '3.11.23-1': ['none', '8d3509838'],
    '3.11.30-1': ['openshift_kubelet_name_override', 'bb193f2d7'],
  }),
  passesIp: until('`openshift_ip` sets `common.ip`.', { '3.11.116-1': '9da0db77b' }),
  storesBootstrapped: until('`node.bootstrapped` is stored.', { '3.11.0-0.25.0': '84b4fdb45' }),
  masterPlayStoresBootstrapped: until('The master play stores `node.bootstrapped` as true before it waits for pods.', {
    '3.10.42-1': '6fb3e1bbe',
    '3.11.0-0.12.0': 'cbf1793d1',
  }),
  nodesStoreClusterHostname: from('Every node stores the cluster hostname, and so gains a `master` section.', {
    '3.10.9-1': '1c15b9fe3',
    '3.11.0-0.5.0': '0c7b5ae59',
  }),
  podNetworkFrom: varies(
    'How the pod network reaches the master config: through facts or from variables, at first with a stray space.',
    'facts',
    {
      '3.10.0-0.38.0': ['variables-with-space', '64921e862'],
      '3.10.0-0.56.0': ['variables', '35c76a19b'],
    },
  ),
  storesAuditConfig: from('`master.audit_config` is stored.', {
    '3.10.30-1': '05338b08a',
    '3.11.0-0.17.0': '398edd95d',
  }),
  storesAuditPolicyFile: from('`master.audit_policyfile` is stored.', { '3.11.116-1': 'd2e2a2e86' }),
  storesGithubCa: from('`master.github_ca` is stored.', { '3.11.43-1': '28fc23df5' }),

  // Initialisation
  initialisesGlusterHosts: until('Hosts that are only in GlusterFS groups get facts.', {
    '3.10.45-1': 'c3aa4b061',
    '3.11.0-0.29.0': '24a204347',
  }),
  existingConfigWins: from("An existing master config overrides the inventory's networks.", {
    '3.10.0-0.38.0': '615ae4746',
  }),
  oldNetworkLayout: varies(
    'What a master config with `clusterNetworkCIDR` but no `clusterNetworks` does to that override.',
    'fails',
    {
      '3.10.0-0.40.0': ['read', '43daaff21'],
      '3.11.0-0.5.0': ['ignored', '0aca4184f'],
    },
  ),
  spreadsPortalNet: from("The first master's `openshift_portal_net` is copied to every host.", {
    '3.10.0-0.38.0': '615ae4746',
  }),
  fixesNodeNameAtInit: from("The node's name is fixed during initialisation, as `l_kubelet_node_name`.", {
    '3.10.54-1': '71151acce',
    '3.11.23-1': 'ac0b5b727',
  }),
  listsOwnEtcdFirst: from('A master lists its own etcd first, and loses any etcd host whose name is part of its own.', {
    '3.11.218-1': '1681f90f6',
  }),
  versionBeforeFacts: from('Initialisation resolves the version before it looks at the installed one.', {
    '3.11.318-1': '95c65b7c6',
    '3.11.421-1': '5a90f8ed3',
  }),
  initStoresMasterFacts: from(
    "Initialisation stores the master facts too, and looks up the release's scheduler defaults.",
    {
      '3.11.318-1': '95c65b7c6',
      '3.11.421-1': '5a90f8ed3',
    },
  ),
  nodeFactsFirst: from("The node's facts are stored before the common ones.", {
    '3.11.400-1': '29f50fefc',
    '3.11.421-1': '954c9c086',
  }),
  defaultRelease: varies('The release when the inventory names none.', '3.10', {
    '3.11.0-0.1.0': ['3.11', 'a5dd4b486'],
  }),
  cutsInstalledVersion: from('An installed version is cut to x.y before it is used.', {
    '3.11.318-1': 'a098a9d37',
  }),

  // Install
  mastersAreNodes: varies(
    'When masters are prepared as nodes though the inventory does not list them as such.',
    'always',
    {
      '3.10.17-1': ['unless-adding-nodes', 'ad6673ac4'],
      '3.10.27-2': ['never', '8ffacb765'],
      '3.11.0-0.5.0': ['unless-adding-nodes', 'dac188345'],
      '3.11.0-0.11.0': ['never', '446e64cd3'],
    },
  ),
  allowsUnbootstrappedNodes: until(
    '`openshift_node_bootstrap=false` configures a node last, without bootstrapping it.',
    {
      '3.10.0-0.36.0': '84896bf23',
    },
  ),
  skipsBootstrappedNodes: until('Node preparation passes over hosts that are already bootstrapped.', {
    '3.10.53-1': 'efe202d41',
    '3.11.0-0.12.0': 'a356cb82a',
  }),
  deletesFactFile: until('Node preparation deletes the fact file.', { '3.10.0-0.48.0': 'd2d3c20eb' }),
  etcdPodOnMastersOnly: from('etcd is a static pod on masters only; other hosts get the RPM.', {
    '3.10.0-0.32.0': 'cf5d3c1bc',
  }),
  refreshesAllMasters: from('When masters are added, the existing ones store their master facts again.', {
    '3.11.421-1': '54ca97cda',
  }),
  awaitsPodsByName: from("The install waits for the control plane pods under the node's name.", {
    '3.10.0-0.56.0': '93a2fcd95',
  }),
  azureNamesNode: unrecorded(
    from('On Azure, `openshift_kubelet_name_override` is written to the node config as `nodeName`.', {
      '3.10.142-1': '2596c2ba2',
      '3.11.110-1': 'eb0bfc4fe',
    }),
  ),
  installDeletesNodeConfig: unrecorded(
    until('An install deletes an existing node config, and with it any `nodeName`.', { '3.11.0-0.5.0': 'fda1df13d' }),
  ),
  nameOverrideFile: unrecorded(
    varies(
      "The file from which the sync daemon set takes a node's name: unknown, read, or also written by an upgrade.",
      'unknown',
      { '3.10.54-1': ['written', '4cb30c739'], '3.11.23-1': ['read', 'ef259f710'] },
    ),
  ),

  // Images
  enterpriseRegistry: varies('The default registry of enterprise images.', 'registry.access.redhat.com', {
    '3.11.0-0.6.0': ['registry.redhat.io', 'b867895c4'],
  }),
  originRegistry: varies('The default registry of origin images.', 'docker.io', {
    '3.11.340-1': ['quay.io', 'e26d5cf61'],
  }),
  perRoleRegistryUrls: until('`oreg_url_master` goes before `oreg_url`.', { '3.11.0-0.7.0': 'd67f7c540' }),
  renamedImageVariables: from('`osm_image` and `osn_pod_image` no longer set their images.', {
    '3.11.154-2': 'b107c2ef2',
  }),
  etcdPin: varies('The etcd version, a constant.', '3.2.15', {
    '3.10.10-1': ['3.2.22', '0bb30583b'],
    '3.11.0-0.5.0': ['3.2.22', '1acae5cb8'],
    '3.11.162-1': ['3.2.26', '40de9ab0d'],
    '3.11.220-1': ['3.2.28', 'a98e916bc'],
    '3.11.453-1': ['3.2.32', '237d814e2'],
  }),
  etcdMirror: varies(
    'What the etcd image takes from `oreg_url`: its host, all but its last two segments, or also a host with one.',
    'none',
    {
      '3.10.0-0.56.0': ['host', '0ac61ace3'],
      '3.10.51-1': ['prefix', '975c17fd7'],
      '3.11.35-1': ['prefix', '212e3158f'],
      '3.11.100-1': ['prefix-or-host', '54f6ec4a7'],
    },
  ),
  installPullsImages: from('An install pulls the node and control plane images ahead.', {
    '3.10.0-0.51.0': '4f9a2f50d',
  }),
  installPullsPodImage: from('An install pulls the pod image ahead.', {
    '3.10.50-1': '7c714fdf4',
    '3.11.9-1': '0a7617bad',
  }),
  pullsEtcdImage: from('The etcd image is pulled ahead.', { '3.10.0-0.54.0': 'cc5c6c351' }),
  upgradePullsControlPlane: from('An upgrade pulls the control plane image ahead.', {
    '3.10.44-1': '10c3eaa5d',
    '3.11.0-0.25.0': '5363d98b5',
  }),
  upgradePullsNodeImage: from('An upgrade pulls the node image ahead.', {
    '3.10.50-1': '7c714fdf4',
    '3.11.9-1': '0a7617bad',
  }),
  upgradePullsPodImage: from('An upgrade pulls the pod image ahead.', {
    '3.10.50-1': '7c714fdf4',
    '3.11.2-1': 'b6e0e1e73',
  }),
  pullsAlways: from('An image is pulled even if the host already has one under that name.', {
    '3.10.112-1': 'ddf30b4e9',
    '3.11.81-1': 'a656eeb32',
  }),

  // Upgrade
  upgradeStartsWithInit: from("An upgrade begins with a full initialisation, using the inventory's release.", {
    '3.11.2-1': 'b6e0e1e73',
  }),
  upgradeStartsWithNodeFacts: from("The control plane half of an upgrade gathers the nodes' facts too.", {
    '3.10.2-1': '46905aa48',
  }),
  upgradeFactsAfterVersion: from('Each half of an upgrade gathers cluster facts after it resolves the version.', {
    '3.11.386-1': '8694821bc',
    '3.11.421-1': '4f3a9d628',
  }),
  upgradeChecksNodeName: varies(
    'Whether an upgrade refuses a changed node name. Its message at first uses a misspelt variable.',
    'no',
    {
      '3.10.55-1': ['misspelt', 'a70de4629'],
      '3.10.58-1': ['yes', '3d094863a'],
    },
  ),
  upgradeRunsSanityChecks: from('An upgrade runs the sanity checks.', { '3.10.0-0.51.0': '09416ab28' }),
  upgradeSkipsEtcdNodes: from('An upgrade passes over nodes that run etcd without being masters.', {
    '3.10.13-1': '98d60db7c',
    '3.10.147-1': '60f211145',
    '3.11.0-0.5.0': '998831e51',
    '3.11.95-1': 'ad600d812',
  }),
  upgradeStoresPorts: from("An upgrade stores the master's ports, the controllers' among them.", {
    '3.10.138-1': 'bcdb392da',
    '3.11.106-1': '09e25f0c3',
  }),
  upgradeWritesEtcdPod: from("An upgrade writes etcd's static pod.", { '3.10.0-0.33.0': '7966632dc' }),
  upgradesClientsFirst: unrecorded(
    from("A master's clients are upgraded first, which takes its other packages to the newest on offer.", {
      '3.11.0-0.25.0': '7562d3d50',
      '3.11.153-2': '9fac075cd',
    }),
  ),

  // Refusals
  translatesHostedStorage: until('The old `openshift_hosted_*_storage_kind` variables set their successors.', {
    '3.11.0-0.16.0': '55cc740fe',
  }),
  requiresDnsmasq: until('dnsmasq and its NetworkManager hook must stay on.', { '3.11.0-0.20.0': '25329d818' }),
  refusesOldMonitoring: from('The old Prometheus and Grafana switches are refused.', {
    '3.11.24-1': 'aec9756a5',
  }),
  azureNeedsNetworkSettings: from('Azure needs its cloud, vnet, security group and availability set.', {
    '3.10.30-1': '1a6fadb43',
    '3.10.42-1': '30472b339',
    '3.11.0-0.15.0': '656d176b7',
    '3.11.0-0.25.0': '742067cfd',
  }),
  requiresSchedulableMasters: from('No master may be unschedulable.', { '3.10.0-0.30.0': '3844a3cae' }),
  clusterHostnameCheck: varies(
    'Whether several masters need a cluster hostname, and whether that check fails without masters.',
    'none',
    {
      '3.11.155-1': ['needs-masters', '332386556'],
      '3.11.218-1': ['tolerant', 'fb91e66a3'],
    },
  ),
  masterConfigPathCheck: varies(
    'Whether paths in an existing master config are checked, and whether missing sections break that check.',
    'none',
    {
      '3.10.0-0.32.0': ['strict', 'c92470aee'],
      '3.10.106-1': ['tolerant', '06b9c01ed'],
      '3.11.73-1': ['tolerant', '24fbcb619'],
    },
  ),
  allowsKubeletPluginPaths: from("A master config may name the kubelet's plugin folders.", {
    '3.10.11-1': '53ab9f3b1',
    '3.11.0-0.5.0': '360d1e0d8',
  }),
  allowsLogPath: from('A master config may name /var/log/origin.', {
    '3.10.88-1': '4995672c4',
    '3.11.55-1': 'de349e4dc',
  }),
  allowsNullPath: from('A master config may name /dev/null.', { '3.11.41-1': '02d9a6f8c' }),
  allowsEtcdOverrides: from('The path check passes over `etcd-servers-overrides`.', {
    '3.10.113-1': 'f0ff1c91a',
    '3.11.84-1': 'f47368ff7',
  }),
  checksOldReleases: until('Enterprise 3.8, and containerized origin with neither release nor tag, are refused.', {
    '3.10.0-0.40.0': '0781eedf9',
  }),
  checksVersionFormats: from('The formats of the package version and the release are checked.', {
    '3.10.28-1': '6cd9fc838',
    '3.11.0-0.5.0': '33e870a15',
  }),
  nsxIsNetworkPlugin: from('NSX counts as a network plugin.', {
    '3.10.48-1': 'b9b8db8a0',
    '3.11.0-0.29.0': 'e2ee66e21',
  }),
  registryMayUseNfs: from('The registry may use NFS.', { '3.11.0-0.8.0': 'e81c0260d' }),
  prometheusMayUseNfs: from('Prometheus may use NFS.', { '3.11.41-1': '10146741d' }),
  htpasswdCheck: varies(
    'When an htpasswd provider may not name a file: unless the installer manages it, or only if told not to.',
    'none',
    {
      '3.10.0-0.29.0': ['unless-managed', '4871beff2'],
      '3.10.28-1': ['if-unmanaged', 'c903dfe81'],
    },
  ),
  removedVariables: varies('The list of removed variables that is enforced.', 'none', {
    '3.10.106-1': ['image-parts', '3564a1091'],
    '3.11.74-1': ['hosted-services', 'd3da3edab'],
  }),
  refusesSetNodeIp: from('`openshift_set_node_ip` is refused as removed.', {
    '3.10.147-1': 'b497a6560',
    '3.11.116-1': 'a95b07d95',
  }),
  checksGlusterImages: from('GlusterFS images need a tag.', {
    '3.10.0-0.57.0': '0be4b2565',
    '3.11.0-0.5.0': '0aca4184f',
  }),
  checksJson: from('Variables that hold JSON as text must parse.', { '3.11.0-0.5.0': '2a6f1afe6' }),
  checksAllowedRegistries: from('Image prefixes must be among the allowed registries.', {
    '3.11.0-0.5.0': 'c95dc5a98',
  }),
  registryPasswordVariable: varies('The variable that must hold the password for registry.redhat.io.', 'none', {
    '3.11.0-0.5.0': ['oreg_password', '307e3ec03'],
    '3.11.0-0.6.0': ['oreg_auth_password', '939c0fc30'],
  }),
  checksNodeGroups: from('Every node must name a known node group.', { '3.10.0-0.65.0': '33db7a5b1' }),
  hasCombinedNodeGroups: from('The default node groups include master-infra and all-in-one.', {
    '3.10.0-0.68.0': '41e4c8dc5',
  }),
  hasCrioNodeGroups: from('Each default node group has a `-crio` twin.', {
    '3.10.50-1': '56140b1cc',
    '3.11.0-0.28.0': '379c1ed85',
  }),
  checksCaCertificate: from('A custom CA needs a certificate file, with one certificate, and a key file.', {
    '3.10.69-1': 'c7592f647',
    '3.11.144-1': 'e0499023e',
  }),
};

export type BehaviourName = keyof typeof BEHAVIOURS;

/** What one build does. */
export type Behaviours = { readonly [Name in BehaviourName]: (typeof BEHAVIOURS)[Name]['initially'] };

export type BehaviourValue = Behaviours[BehaviourName];

export const BEHAVIOUR_NAMES = Object.keys(BEHAVIOURS) as BehaviourName[];

export function timelineOf(name: BehaviourName): Timeline<BehaviourValue> {
  return BEHAVIOURS[name] as Timeline<BehaviourValue>;
}

/** The values that a behaviour has on the far side of each of its edges. */
export function otherValues(name: BehaviourName, value: BehaviourValue): BehaviourValue[] {
  const { initially, edges } = timelineOf(name);
  return [...new Set([initially, ...edges.map((edge) => edge.change(initially))])].filter((other) => other !== value);
}
