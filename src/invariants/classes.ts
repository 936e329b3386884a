/** Whose fault each cause is. The fuzzer leads with the installer's defects. */
import type { FindingId } from './findings.ts';

export type CauseClass =
  /** The installer's defect: a sound inventory on sound machines does not get what it asks for. */
  | 'defect'
  /** The installer or the product means it so, though it may surprise. */
  | 'design'
  /** The inventory or the machines are wrong, whether or not the installer could have said so. */
  | 'mistake';

/** A call that does not arrive, since a name or an address leads elsewhere. */
const ASTRAY = ['no-record', 'loopback', 'other-host', 'stray-address', 'shared-address'];
const UNPLACED = ['no-such-label', 'unschedulable', 'project-selector', 'no-master-node', 'no-infra-node'];
const UNPLACED_BY_DESIGN = ['labels-ignored', 'labels-in-edits', 'boolean-value'];
const OFF_MIRROR = {
  defect: ['sub-path-lost', 'mirror-not-taken', 'mirror-ignored'],
  design: ['mirror-only-searched'],
};

const CAUSES: Readonly<Record<FindingId, Partial<Record<CauseClass, readonly string[]>>>> = {
  'node-name-mismatch': {
    defect: [
      'fqdn-names-pod',
      'metadata-names-pod',
      'gce-shortens-name',
      'variable-names-pod',
      'stored-name',
      'config-names-node',
      'cloud-names-node',
      'sync-drops-name',
    ],
    design: ['override-file-renames-node'],
  },
  'node-labelled-by-ip': { defect: ['node-ip-overrides-name'] },
  'invalid-node-name': { mistake: ['label-too-long', 'not-a-dns-name', 'localhost', 'duplicate'] },
  'upper-case-hostname': { defect: ['capitals'] },
  'url-mismatch': { design: ['console-set-apart'] },
  'etcd-unreachable': {
    design: ['peer-address', 'other-interface'],
    mistake: [...ASTRAY, 'other-port', 'foreign-address', 'not-a-name'],
  },
  'api-unreachable': { mistake: [...ASTRAY, 'other-interface', 'other-port', 'foreign-address', 'no-listener'] },
  'kubelet-unreachable': { mistake: [...ASTRAY, 'other-interface', 'other-port', 'shared-node-address'] },
  'shared-master-address': { design: ['service-endpoint'] },
  'wildcard-search-domain': { mistake: ['captures-etcd', 'captures-outside-names', 'routes-in-search-domain'] },
  'internal-name-shadowed': { mistake: ['listed', 'wildcard'] },
  'name-not-certified': { design: ['etcd-name', 'api-name', 'public-name'], mistake: ['public-name-left-out'] },
  'public-name-unreachable': {
    mistake: ['short-public-name', 'api-without-record', 'api-elsewhere', 'routes-without-record', 'routes-elsewhere'],
  },

  'network-overlap': {
    mistake: [
      'not-a-network',
      'services-overlap-pods',
      'host-inside-cluster-network',
      'subnet-length',
      'too-few-subnets',
      'covers-local-subnet',
      'covers-docker-bridge',
      'covers-server',
    ],
  },
  'mtu-too-large': {
    defect: ['not-detected'],
    design: ['from-first-master'],
    mistake: ['set-too-large', 'edited-too-large'],
  },
  'malformed-proxy': { mistake: ['not-a-url', 'no-scheme', 'backslash', 'two-schemes'] },
  'no-proxy-gap': { defect: ['not-listed'] },
  'nodes-call-proxy': { defect: ['not-listed'] },
  'network-mismatch': { mistake: ['masters-differ'] },
  'port-clash': { mistake: ['load-balancer', 'two-services', 'router', 'two-routers', 'two-exporters'] },
  'port-denied': { design: ['unlabelled'] },
  'address-clash': { mistake: ['two-machines', 'one-machine'] },

  'missing-config-file': {
    defect: ['provider-ca'],
    design: ['left-to-user', 'audit-policy'],
    mistake: ['path-for-content', 'cloud-config'],
  },
  'unmounted-path': { design: ['unreadable-file', 'audit-log'] },
  'invalid-master-config': {
    defect: ['not-yaml', 'htpasswd-without-file'],
    mistake: [
      'identity-provider',
      'audit',
      'options',
      'admission',
      'image-policy',
      'value',
      'outside-network',
      'certificate-name',
      'shell-syntax',
    ],
  },
  'unusable-certificate': {
    defect: ['bundle-not-made'],
    design: ['same-file-name', 'replaces-cluster-file'],
    mistake: ['signer-not-bundled', 'incomplete', 'chain-as-ca'],
  },
  'etcd-open': { defect: ['quotes-kept'] },
  'garbled-cloud-config': { defect: ['unescaped'] },

  'master-node-mismatch': {
    mistake: ['not-in-nodes', 'new-nodes-only', 'master-without-label', 'label-without-master'],
  },
  'invalid-node-group': {
    design: ['labels-in-edits'],
    mistake: ['wrong-type', 'unknown-flag', 'flag-value', 'unknown-key', 'malformed-edit', 'malformed-label'],
  },
  'runtime-mismatch': {
    defect: ['restarts-absent-crio', 'restarts-absent-docker'],
    mistake: ['crio-not-installed', 'crio-unused'],
  },
  'missing-node-role': { design: UNPLACED_BY_DESIGN, mistake: [...UNPLACED, 'no-compute-node'] },
  'selector-matches-no-node': { design: UNPLACED_BY_DESIGN, mistake: [...UNPLACED, 'no-compute-node', 'malformed'] },
  'too-few-nodes': {
    design: ['unschedulable-counted', 'project-selector', 'shared-gluster-host'],
    mistake: ['too-many-replicas'],
  },
  'no-node-for-applications': { design: UNPLACED_BY_DESIGN, mistake: [...UNPLACED, 'no-compute-node'] },

  'ansible-too-new': { design: ['results-renamed'] },
  'static-pod-missing': { defect: ['no-kubelet', 'never-written'] },
  'no-pod-network': { defect: ['flannel-not-installed'] },
  'component-fails': {
    defect: ['container-config', 's3-without-loop', 'recursive-default'],
    mistake: ['no-devices', 'devices-as-text'],
  },
  'invalid-route-host': { mistake: ['not-a-host-name'] },
  'unbound-claim': { mistake: ['no-provisioner'] },

  'stale-image': { defect: ['cached-tag-not-pulled'] },
  'outdated-etcd': { defect: ['pinned-by-installer'], design: ['pinned-by-inventory'] },
  'release-misread': { defect: ['read-as-float'] },
  'version-skew': {
    defect: ['clients-pull-newest', 'node-passed-over'],
    mistake: ['downgrade', 'other-line', 'ahead-of-masters', 'release-is-substring', 'images-unlike-packages'],
  },
  'malformed-image': {
    defect: ['pattern-not-matched'],
    mistake: [
      'bad-tag',
      'placeholder',
      'scheme',
      'tagged-repository',
      'no-component',
      'not-a-name',
      'version-for-name',
      'other-registry',
    ],
  },
  'unavailable-version': {
    mistake: [
      'no-version',
      'tag-without-v',
      'image-of-other-line',
      'origin-has-one-version',
      'enterprise-has-no-zero',
      'package-without-star',
    ],
  },
  'unreachable-image': { mistake: ['blocked-registry', 'no-login'] },
  'image-off-mirror': { ...OFF_MIRROR, defect: [...OFF_MIRROR.defect, 'login-tested-elsewhere'] },
  'add-on-off-mirror': OFF_MIRROR,

  'setting-ignored': {
    defect: [
      'fact-file-deleted',
      'openshift-hostname-unread',
      'openshift-ip-unread',
      'role-variable-wins',
      'exported-to-systemd',
    ],
    design: ['existing-config-wins', 'first-master-wins', 'newer-name-wins', 'openshift-kubelet-name-override-unread'],
  },
  'stale-fact': { defect: ['never-erased'] },
  'skipped-check': { mistake: ['hidden-refusal'] },
  'misspelt-variable': { mistake: ['near-name'] },
  'dead-variable': { design: ['no-longer-read', 'not-yet-read'] },
  'unknown-variable': { mistake: ['never-read'] },
  'idle-setting': { mistake: ['companion-missing'] },
  'unseen-variable': { mistake: ['not-on-masters', 'outside-the-group', 'read-as-host'] },
  'value-misread': { defect: ['text-is-true'], mistake: ['comment-in-value'] },
  'repeated-key': { mistake: ['last-one-wins'] },
  'unhashed-password': { mistake: ['plain-text', 'other-hash'] },
  'no-cluster-hostname': { design: ['each-its-own-name'] },
};

/** Undefined for a breach that is `unexplained`, and for a plugin's. */
export function listedClass(id: string, cause: string): CauseClass | undefined {
  const listed = Object.hasOwn(CAUSES, id) ? CAUSES[id as FindingId] : {};
  return (Object.keys(listed) as CauseClass[]).find((name) => listed[name]?.includes(cause));
}
