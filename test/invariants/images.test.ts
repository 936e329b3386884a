/** Where the invariants about images start and stop to hold, and that their remedies cure. */
import { describe, expect, test } from 'vitest';
import { faultyPart, readImageName } from '../../src/cluster/image-names.ts';
import { IMAGE_INVARIANTS } from '../../src/invariants/images/invariants.ts';
import { NODE } from '../support/cases.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import { ENTERPRISE, hostsIn, USED } from './examples.ts';

const IDS = IMAGE_INVARIANTS.map(({ id }) => id);
const found = (given) => findingsFor(given).filter(({ id }) => IDS.includes(id));
const told = (given) => found(given).map(({ severity, cause, stopsAt = 'end' }) => `${severity} ${cause} ${stopsAt}`);

const url = (start, end = '${component}:${version}') => `oreg_url=${start}${end}`;
const origin = (...vars) => ({ vars });
const enterprise = (...vars) => ({ vars: [...ENTERPRISE, ...vars] });
const on = (build, given) => ({ ...given, build });

const MIRROR = url('mirror.example.com/openshift3/ose-');
const UNCHECKED = 'openshift_disable_check=disk_availability, docker_image_availability';
const UNMONITORED = 'openshift_cluster_monitoring_operator_install=false';
const BAD_CONSOLE = 'openshift_web_console_image=a b';
const blocked = (list) => `openshift_docker_blocked_registries=${list}`;
const GLUSTER = `${hostsIn(['glusterfs'], `m.example.com glusterfs_devices='["/dev/sdb"]'`)}[OSEv3:children]\nglusterfs\n`;
const SCALE_UP = {
  playbook: 'scaleup-node',
  master: USED,
  more: `${hostsIn(['new_nodes'], 'new.example.com openshift_node_group_name=node-config-compute')}[OSEv3:children]\nnew_nodes\n`,
};

test.each([
  ['centos', undefined],
  ['Mirror.Example.com:5000/a__b/c--d.e:V3_11-1.x', undefined],
  ['localhost/a', undefined],
  ['my_mirror.example.com/a', undefined],
  [`a/b:1@sha256:${'0'.repeat(64)}`, undefined],
  ['', 'path'],
  ['/a/b', 'path'],
  ['Mirror/a', 'path'],
  ['a.example.com//b', 'path'],
  ['a/b___c', 'path'],
  ['a/b-', 'path'],
  ['a/b..c', 'path'],
  ['"a.example.com/b"', 'registry'],
  ['a.example.com:port/b', 'registry'],
  ['-a.example.com/b', 'registry'],
  ['a/b:', 'tag'],
  ['a/b:-1', 'tag'],
  ['a/b:1:2', 'tag'],
  [`a/b:${'1'.repeat(129)}`, 'tag'],
  ['a/b@1', 'digest'],
])('the fault of %j is %s', (name, part) => {
  expect(faultyPart(readImageName(name))).toBe(part);
});

describe.each(
  Object.entries({
    form: [
      ['an ordinary mirror', enterprise(MIRROR)],
      ["a Satellite's flat names", enterprise(url('satellite.example.com:5000/org-prod-openshift3_ose-'))],
      ['a tag that is written out', enterprise(url('mirror.example.com/openshift3/ose-', '${component}:v3.11.146'))],
      [
        'a name for the router',
        enterprise('openshift_hosted_router_registryurl=a.example.com/b/ose-${component}:${version}'),
      ],
      ['a template for the tag', origin('openshift_web_console_image=a.example.com/b:{{ openshift_image_tag }}')],
      ['a variable that the environment lacks', origin("openshift_web_console_image={{ lookup('env', 'MIRROR') }}/b")],
      ['a value that is looked up', origin("openshift_web_console_image={{ lookup('pipe', 'a b') }}")],
      ['a component that is off', origin(BAD_CONSOLE, 'openshift_web_console_install=false')],
      ['the fact steps', { ...origin(BAD_CONSOLE), only: 'facts' }],
      ['a component, in the prerequisites', { ...origin(BAD_CONSOLE), playbook: 'prerequisites' }],
      ['a component, in a scale-up', { ...origin(BAD_CONSOLE), ...SCALE_UP }],
      [
        'a component, in an upgrade',
        { ...origin(BAD_CONSOLE), playbook: 'upgrade', master: USED },
        'error not-a-name web-console',
      ],
      [
        'the pattern, in the prerequisites',
        { ...enterprise(url('https://a.example.com/ose-')), playbook: 'prerequisites' },
        'error scheme end',
      ],
      [
        'the pattern, on two hosts',
        { ...enterprise(url('a.example.com/B/ose-')), node: {} },
        'error not-a-name health-checks',
      ],
      ['the pattern, unchecked', enterprise(url('a.example.com/B/ose-'), UNCHECKED), 'error not-a-name control-plane'],
      [
        'the pattern, with every check off',
        enterprise(url('a.example.com/B/ose-'), 'openshift_disable_check=*'),
        'error not-a-name control-plane',
      ],
      ["the node's image", origin('osn_image=a b'), 'error not-a-name sync-pods'],
      [
        'only the registry console, unchecked',
        origin(url('a.example.com/okd/origin-'), UNCHECKED, UNMONITORED),
        'warning pattern-not-matched end',
      ],
      [
        'a registry console that is off',
        origin(url('a.example.com/okd/origin-'), UNMONITORED, 'openshift_hosted_manage_registry_console=false'),
      ],
      [
        'enterprise names for origin',
        origin(url('registry.access.redhat.com/openshift3/ose-')),
        'error pattern-not-matched health-checks',
      ],
      ['docker.io while it is the default', on('3.11.339', origin(url('docker.io/openshift/origin-')))],
      [
        'docker.io afterwards',
        on('3.11.340', origin(url('docker.io/openshift/origin-'))),
        'error other-registry health-checks',
      ],
      ['quay.io before the console moved', on('3.11.217', origin(url('quay.io/openshift/origin-')))],
      [
        'quay.io afterwards',
        on('3.11.218', origin(url('quay.io/openshift/origin-'))),
        'error other-registry health-checks',
      ],
      [
        'the console before the check has it',
        on('3.10.47', origin('openshift_cockpit_deployer_image=a b')),
        'warning not-a-name end',
      ],
      [
        'the console once it does',
        on('3.10.48', origin('openshift_cockpit_deployer_image=a b')),
        'error not-a-name health-checks',
      ],
      ["GlusterFS's image without its group", origin('openshift_storage_glusterfs_image=a b')],
      [
        "GlusterFS's image",
        { ...origin('openshift_storage_glusterfs_image=a b'), more: GLUSTER },
        'error not-a-name glusterfs',
      ],
    ],
    versions: [
      [
        "origin's one version",
        origin('openshift_release=3.11.0', 'openshift_image_tag=v3.11.0', 'openshift_pkg_version=-3.11.0'),
      ],
      ['an enterprise version', enterprise('openshift_release=3.11.146')],
      [
        'an origin version that is on offer',
        { ...origin('openshift_release=3.11.43'), registry: { openshift: '3.11.43' } },
      ],
      [
        'origin from its own sources',
        origin(
          'openshift_release=3.11.43',
          url('mirror.example.com/openshift/origin-'),
          UNMONITORED,
          'openshift_enable_origin_repo=false',
        ),
      ],
      ['x.y.0 on a mirror', enterprise('openshift_release=3.11.0', MIRROR)],
      [
        'no excluder',
        origin('openshift_pkg_version=-3.11.146', 'openshift_enable_excluders=false'),
        'warning origin-has-one-version packages',
      ],
      [
        'no tag on a mirror',
        enterprise(url('mirror.example.com/openshift3/ose-', '${component}')),
        'warning no-version end',
      ],
      [
        'a pattern of the line before',
        enterprise(url('mirror.example.com/openshift3/ose-', '${component}:v3.10')),
        'error image-of-other-line control-plane',
      ],
      [
        'an add-on of the line before',
        origin('openshift_web_console_image=a.example.com/b:v3.10'),
        'warning image-of-other-line end',
      ],
      [
        "GlusterFS's own versions",
        { ...origin('openshift_storage_glusterfs_image=a.example.com/b:v3.9'), more: GLUSTER },
      ],
    ],
    lines: [
      [
        '3.10 while the repository follows',
        on('3.11.72', origin('openshift_release="3.10"')),
        'error other-line console',
      ],
      ['3.10 once it is fixed', on('3.11.73', origin('openshift_release="3.10"')), 'error other-line health-checks'],
      ['3.10 in the enterprise product', enterprise('openshift_release="3.10"'), 'error other-line monitoring'],
      [
        '3.10 in the fact steps',
        { ...enterprise('openshift_release="3.10"'), only: 'facts' },
        'error other-line monitoring',
      ],
      [
        '3.10 in the prerequisites',
        { ...origin('openshift_release="3.10"'), playbook: 'prerequisites' },
        'error other-line excluder',
      ],
      ['3.9, unchecked', on('3.10.29', origin('openshift_release="3.9"', UNCHECKED)), 'error other-line control-plane'],
      [
        '3.10 in an upgrade, which forces its own',
        { ...origin('openshift_release="3.10"'), playbook: 'upgrade', master: USED },
      ],
      ["a scale-up on the cluster's line", SCALE_UP],
      [
        'a scale-up of a 3.10 cluster',
        { ...SCALE_UP, ...origin('openshift_release="3.10"'), master: { ...USED, installedVersion: '3.10.0' } },
        'error other-line excluder',
      ],
      [
        'a lost zero, unchecked',
        on('3.10.50', origin('openshift_release=3.10', 'openshift_disable_check=*')),
        'error read-as-float control-plane',
      ],
    ],
    reach: [
      ['other registries are blocked', enterprise(MIRROR, blocked('docker.io,registry.redhat.io'))],
      [
        'all but the mirror',
        enterprise(MIRROR, blocked('all'), 'openshift_docker_additional_registries=mirror.example.com'),
      ],
      ['all, with the mirror', enterprise(MIRROR, blocked('all')), 'error blocked-registry control-plane'],
      ["all but Red Hat's, which the installer adds", enterprise(blocked('all'))],
      ['the public one', origin(blocked('public')), 'error blocked-registry control-plane'],
      [
        'an add-on of origin',
        origin(blocked('quay.io'), 'osm_etcd_image=a.example.com/etcd'),
        'error blocked-registry monitoring',
      ],
      ['on CRI-O', origin(blocked('public'), 'openshift_use_crio=true')],
      [
        'on installed hosts',
        { ...origin(blocked('public')), playbook: 'upgrade', master: USED },
        'warning blocked-registry control-plane',
      ],
      [
        'an image that the host holds',
        { ...origin(blocked('quay.io'), UNMONITORED), master: { images: { 'quay.io/coreos/etcd:v3.2.22': '3.2.22' } } },
      ],
      [
        "one image of Red Hat's",
        enterprise(MIRROR, 'osm_etcd_image=registry.redhat.io/rhel7/etcd:3.2.22'),
        'warning no-login health-checks',
      ],
      [
        'the same with a further login',
        enterprise(
          MIRROR,
          'osm_etcd_image=registry.redhat.io/rhel7/etcd:3.2.22',
          "openshift_additional_registry_credentials=[{'host': 'registry.redhat.io', 'user': 'a', 'password': 'b'}]",
        ),
      ],
    ],
    mirror: [
      [
        'added registries that are no mirrors',
        origin('openshift_docker_additional_registries=quay.io,docker-registry.default.svc:5000'),
      ],
      [
        'an added mirror that oreg_url names too',
        enterprise(MIRROR, 'openshift_docker_additional_registries=mirror.example.com'),
      ],
      ["Red Hat's other registry", enterprise(url('registry.access.redhat.com/openshift3/ose-'))],
      ['an image that is named elsewhere', enterprise(MIRROR, 'osm_etcd_image=quay.io/coreos/etcd:v3.2.22')],
      ['the registry console, early', on('3.10.35', enterprise(MIRROR)), 'warning mirror-ignored end'],
      ['the registry console, later', on('3.10.36', enterprise(MIRROR))],
      [
        'the problem detector, early',
        on('3.10.107', enterprise(MIRROR, 'openshift_node_problem_detector_install=true')),
        'warning mirror-ignored end',
      ],
      [
        'the problem detector, later',
        on('3.10.108', enterprise(MIRROR, 'openshift_node_problem_detector_install=true')),
      ],
    ],
  }),
)('%s', (_, rows) => {
  test.each(rows)('%s', (_title, given, ...expected) => {
    expect(told(given)).toEqual(expected);
  });
});

test("a host's own pattern is judged on that host", () => {
  expect(found({ node: {}, nodeVars: 'oreg_url=a.example.com/b' })).toMatchObject([
    { cause: 'no-component', hosts: [NODE] },
  ]);
});

test('a password in a name is not repeated', () => {
  const [finding] = found(enterprise(url('bob:hunter2@a.example.com/ose-')));
  expect(finding.cause).toBe('not-a-name');
  expect(JSON.stringify(finding)).not.toContain('hunter2');
});

test.each([
  origin(url('mirror:5000/openshift/origin-')),
  on('3.10.29', enterprise(url('mirror.example.com/a/openshift3/ose-'), 'openshift_autoheal_deploy=true')),
  { ...on('3.11.34', enterprise(url('mirror.example.com/a/openshift3/ose-'))), more: GLUSTER },
])('the settings that a remedy gives put every image on the mirror: %j', (given) => {
  const settings = found(given).flatMap(({ remedy }) => remedy.slice(0, -1).match(/\w+=[^,]+/g));
  expect(settings.length).toBeGreaterThan(2);
  expect(told({ ...given, vars: [...given.vars, ...settings] })).toEqual([]);
});

test.each([
  ['3.11.939', 'metrics-heapster'],
  ['3.11.940', 'ose-metrics-heapster'],
  ['3.10.183', 'logging-kibana'],
  ['3.11.16', 'ose-logging-kibana5'],
])('%s names an enterprise image %s', (build, name) => {
  const { given, groups } = resultOf(
    on(build, enterprise('openshift_metrics_install_metrics=true', 'openshift_logging_install_logging=true')),
  );
  const paths = given.artefacts.imagesOn(groups.firstMaster, true).map((image) => readImageName(image.name).path);
  expect(paths).toContain(`openshift3/${name}`);
});
