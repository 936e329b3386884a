import { choice, flag } from '../timeline.ts';

/** How images are named, and when they are pulled. */
export const IMAGES = {
  enterpriseRegistry: choice(
    {
      'registry.access.redhat.com': 'Enterprise images come from registry.access.redhat.com by default.',
      'registry.redhat.io': 'Enterprise images come from registry.redhat.io by default.',
    },
    {
      '3.10.0-0.27.0': ['registry.access.redhat.com'],
      '3.11.0-0.6.0': ['registry.redhat.io', 'b867895c4'],
    },
  ),
  originRegistry: choice(
    {
      'docker.io': 'Origin images come from docker.io by default.',
      'quay.io': 'Origin images come from quay.io by default.',
    },
    {
      '3.10.0-0.27.0': ['docker.io'],
      '3.11.340-1': ['quay.io', 'e26d5cf61'],
    },
  ),
  perRoleRegistryUrls: flag(
    {
      true: '`oreg_url_master` goes before `oreg_url`.',
      false: '`oreg_url_master` does not set any image.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.0-0.7.0': [false, 'd67f7c540'],
    },
  ),
  spellsBlankRegistryUrl: flag(
    {
      true: 'An `oreg_url` without a value gives images that are called `None`.',
      false: 'An `oreg_url` without a value gives images without a name.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.154-2': [false, 'b107c2ef2'],
    },
  ),
  renamedImageVariables: flag(
    {
      true: '`osm_image` and `osn_pod_image` do not set their images.',
      false: '`osm_image` and `osn_pod_image` set their images.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.154-2': [true, 'b107c2ef2'],
    },
  ),
  etcdPin: choice(
    {
      '3.2.15': 'etcd is pinned to 3.2.15.',
      '3.2.22': 'etcd is pinned to 3.2.22.',
      '3.2.26': 'etcd is pinned to 3.2.26.',
      '3.2.28': 'etcd is pinned to 3.2.28.',
      '3.2.32': 'etcd is pinned to 3.2.32.',
    },
    {
      '3.10.0-0.27.0': ['3.2.15'],
      '3.10.10-1': ['3.2.22', '0bb30583b'],
      '3.11.0-0.5.0': ['3.2.22', '1acae5cb8'],
      '3.11.162-1': ['3.2.26', '40de9ab0d'],
      '3.11.220-1': ['3.2.28', 'a98e916bc'],
      '3.11.453-1': ['3.2.32', '237d814e2'],
    },
  ),
  etcdMirror: choice(
    {
      none: 'The etcd image takes nothing from `oreg_url`.',
      host: 'The etcd image takes the host of `oreg_url`.',
      prefix: 'The etcd image takes all but the last two segments of `oreg_url`.',
      'prefix-or-host':
        'The etcd image takes all but the last two segments of `oreg_url`, or a host that only one segment follows.',
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.10.0-0.56.0': ['host', '0ac61ace3'],
      '3.10.51-1': ['prefix', '975c17fd7'],
      '3.11.35-1': ['prefix', '212e3158f'],
      '3.11.100-1': ['prefix-or-host', '54f6ec4a7'],
    },
  ),
  installPullsImages: flag(
    {
      true: 'An install pulls the node and control plane images ahead.',
      false: 'An install does not pull the node and control plane images ahead.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.51.0': [true, '4f9a2f50d'],
    },
  ),
  installPullsPodImage: flag(
    {
      true: 'An install pulls the pod image ahead.',
      false: 'An install does not pull the pod image ahead.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.50-1': [true, '7c714fdf4'],
      '3.11.9-1': [true, '0a7617bad'],
    },
  ),
  pullsEtcdImage: flag(
    {
      true: 'The etcd image is pulled ahead.',
      false: 'The etcd image is not pulled ahead.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.54.0': [true, 'cc5c6c351'],
    },
  ),
  upgradePullsControlPlane: flag(
    {
      true: 'An upgrade pulls the control plane image ahead.',
      false: 'An upgrade does not pull the control plane image ahead.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.44-1': [true, '10c3eaa5d'],
      '3.11.0-0.25.0': [true, '5363d98b5'],
    },
  ),
  upgradePullsNodeImage: flag(
    {
      true: 'An upgrade pulls the node image ahead.',
      false: 'An upgrade does not pull the node image ahead.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.50-1': [true, '7c714fdf4'],
      '3.11.9-1': [true, '0a7617bad'],
    },
  ),
  upgradePullsPodImage: flag(
    {
      true: 'An upgrade pulls the pod image ahead.',
      false: 'An upgrade does not pull the pod image ahead.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.50-1': [true, '7c714fdf4'],
      '3.11.2-1': [true, 'b6e0e1e73'],
    },
  ),
  pullsAlways: flag(
    {
      true: 'An image is pulled even if the host already has one under that name.',
      false: 'An image is pulled only if the host has none under that name.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.112-1': [true, 'ddf30b4e9'],
      '3.11.81-1': [true, 'a656eeb32'],
    },
  ),
};
