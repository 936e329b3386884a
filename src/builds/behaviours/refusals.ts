import { choice, flag } from '../timeline.ts';

/** What the installer refuses. */
export const REFUSALS = {
  translatesHostedStorage: flag(
    {
      true: 'The old `openshift_hosted_*_storage_kind` variables set their successors.',
      false: 'The old `openshift_hosted_*_storage_kind` variables do not set their successors.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.0-0.16.0': [false, '55cc740fe'],
    },
  ),
  requiresDnsmasq: flag(
    {
      true: 'dnsmasq and its NetworkManager hook must stay on.',
      false: 'Turning off dnsmasq or its NetworkManager hook is not refused.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.0-0.20.0': [false, '25329d818'],
    },
  ),
  refusesOldMonitoring: flag(
    {
      true: 'The old Prometheus and Grafana switches are refused.',
      false: 'The old Prometheus and Grafana switches are accepted.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.24-1': [true, 'aec9756a5'],
    },
  ),
  azureNeedsNetworkSettings: flag(
    {
      true: 'Azure needs its cloud, vnet, security group and availability set.',
      false: "Azure's cloud, vnet, security group and availability set are not required.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.30-1': [true, '1a6fadb43'],
      '3.10.42-1': [false, '30472b339'],
      '3.11.0-0.15.0': [true, '656d176b7'],
      '3.11.0-0.25.0': [false, '742067cfd'],
    },
  ),
  requiresSchedulableMasters: flag(
    {
      true: 'No master may be unschedulable.',
      false: 'A master may be unschedulable.',
    },
    {
      '3.9.14-1': [false],
      '3.9.30-1': [true, 'c13c1688a'],
      '3.10.0-0.27.0': [false],
      '3.10.0-0.30.0': [true, '3844a3cae'],
    },
  ),
  clusterHostnameCheck: choice(
    {
      none: 'Several masters are accepted without a cluster hostname.',
      'needs-masters': 'Several masters need a cluster hostname, and that check fails if there are no masters.',
      tolerant: 'Several masters need a cluster hostname, and that check passes if there are no masters.',
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.11.155-1': ['needs-masters', '332386556'],
      '3.11.218-1': ['tolerant', 'fb91e66a3'],
    },
  ),
  masterConfigPathCheck: choice(
    {
      none: 'Paths in an existing master config are not checked.',
      strict: 'Paths in an existing master config are checked, and a missing section breaks that check.',
      tolerant: 'Paths in an existing master config are checked, and sections may be missing.',
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.10.0-0.32.0': ['strict', 'c92470aee'],
      '3.10.106-1': ['tolerant', '06b9c01ed'],
      '3.11.73-1': ['tolerant', '24fbcb619'],
    },
  ),
  allowsKubeletPluginPaths: flag(
    {
      true: "A master config may name the kubelet's plugin folders.",
      false: "The path check makes no exception for the kubelet's plugin folders.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.11-1': [true, '53ab9f3b1'],
      '3.11.0-0.5.0': [true, '360d1e0d8'],
    },
  ),
  allowsLogPath: flag(
    {
      true: 'A master config may name /var/log/origin.',
      false: 'The path check makes no exception for /var/log/origin.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.88-1': [true, '4995672c4'],
      '3.11.55-1': [true, 'de349e4dc'],
    },
  ),
  allowsNullPath: flag(
    {
      true: 'A master config may name /dev/null.',
      false: 'The path check makes no exception for /dev/null.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.41-1': [true, '02d9a6f8c'],
    },
  ),
  allowsEtcdOverrides: flag(
    {
      true: 'The path check passes over `etcd-servers-overrides`.',
      false: 'The path check makes no exception for `etcd-servers-overrides`.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.113-1': [true, 'f0ff1c91a'],
      '3.11.84-1': [true, 'f47368ff7'],
    },
  ),
  checksOldReleases: flag(
    {
      true: 'Enterprise 3.8, and containerized origin with neither release nor tag, are refused.',
      false: 'Neither enterprise 3.8 nor containerized origin without release and tag is checked for.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.0-0.40.0': [false, '0781eedf9'],
    },
  ),
  checksVersionFormats: flag(
    {
      true: 'The formats of the package version and the release are checked.',
      false: 'The sanity checks pass over the formats of the package version and the release.',
    },
    {
      '3.9.14-1': [false],
      '3.9.34-1': [true, '989b2b25e'],
      '3.10.0-0.27.0': [false],
      '3.10.28-1': [true, '6cd9fc838'],
      '3.11.0-0.5.0': [true, '33e870a15'],
    },
  ),
  nsxIsNetworkPlugin: flag(
    {
      true: 'NSX counts as a network plugin.',
      false: 'NSX does not count as a network plugin.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.48-1': [true, 'b9b8db8a0'],
      '3.11.0-0.29.0': [true, 'e2ee66e21'],
    },
  ),
  registryMayUseNfs: flag(
    {
      true: 'The registry may use NFS.',
      false: 'NFS for the registry is refused as unsupported.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.8.0': [true, 'e81c0260d'],
    },
  ),
  prometheusMayUseNfs: flag(
    {
      true: 'Prometheus may use NFS.',
      false: 'NFS for Prometheus is refused as unsupported.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.41-1': [true, '10146741d'],
    },
  ),
  htpasswdCheck: choice(
    {
      none: 'An htpasswd provider may name a file.',
      'unless-managed': 'An htpasswd provider may name a file only if the installer is told to manage it.',
      'if-unmanaged': 'An htpasswd provider may name a file unless the installer is told not to manage it.',
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.10.0-0.29.0': ['unless-managed', '4871beff2'],
      '3.10.28-1': ['if-unmanaged', 'c903dfe81'],
    },
  ),
  removedVariables: choice(
    {
      none: 'No list of removed variables is enforced.',
      'image-parts': 'Removed variables that named parts of images are refused.',
      'hosted-services': 'Removed variables of the hosted services are refused.',
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.10.106-1': ['image-parts', '3564a1091'],
      '3.11.74-1': ['hosted-services', 'd3da3edab'],
    },
  ),
  refusesSetNodeIp: flag(
    {
      true: '`openshift_set_node_ip` is refused as removed.',
      false: '`openshift_set_node_ip` is accepted.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.147-1': [true, 'b497a6560'],
      '3.11.116-1': [true, 'a95b07d95'],
    },
  ),
  checksGlusterImages: flag(
    {
      true: 'GlusterFS images need a tag.',
      false: 'GlusterFS images need no tag.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.57.0': [true, '0be4b2565'],
      '3.10.122-1': [false, 'bc093f736'],
      '3.11.0-0.5.0': [false, '0aca4184f'],
    },
  ),
  checksJson: flag(
    {
      true: 'Variables that hold JSON as text must parse.',
      false: 'Variables that hold JSON as text are not checked.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.5.0': [true, '2a6f1afe6'],
    },
  ),
  checksAllowedRegistries: flag(
    {
      true: 'Image prefixes must be among the allowed registries.',
      false: 'Image prefixes are not checked against the allowed registries.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.5.0': [true, 'c95dc5a98'],
    },
  ),
  registryPasswordVariable: choice(
    {
      none: 'No variable must hold a password for registry.redhat.io.',
      oreg_password: '`oreg_password` must hold the password for registry.redhat.io.',
      oreg_auth_password: '`oreg_auth_password` must hold the password for registry.redhat.io.',
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.11.0-0.5.0': ['oreg_password', '307e3ec03'],
      '3.11.0-0.6.0': ['oreg_auth_password', '939c0fc30'],
    },
  ),
  checksNodeGroups: flag(
    {
      true: 'Every node must name a known node group.',
      false: 'A node need not name a known node group.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.65.0': [true, '33db7a5b1'],
    },
  ),
  hasCombinedNodeGroups: flag(
    {
      true: 'The default node groups include master-infra and all-in-one.',
      false: 'The default node groups include neither master-infra nor all-in-one.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.68.0': [true, '41e4c8dc5'],
    },
  ),
  hasCrioNodeGroups: flag(
    {
      true: 'Each default node group has a `-crio` twin.',
      false: 'The default node groups have no `-crio` twins.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.50-1': [true, '56140b1cc'],
      '3.11.0-0.28.0': [true, '379c1ed85'],
    },
  ),
  checksCaCertificate: flag(
    {
      true: 'A custom CA needs a certificate file, with one certificate, and a key file.',
      false: 'The files of a custom CA are not checked.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.69-1': [true, 'c7592f647'],
      '3.11.144-1': [true, 'e0499023e'],
    },
  ),
};
