import { expect, test } from 'vitest';
import { placementOf } from '../../src/cluster/placement.ts';
import { PLACEMENT_INVARIANTS } from '../../src/invariants/placement/invariants.ts';
import { MASTER, NODE } from '../support/cases.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import { AS_COMPUTE, AS_INFRA, flag, gluster, inGroup, ownGroups } from './causes/placement.ts';
import { CLUSTER_NAME, hostsIn, SECOND, USED } from './examples.ts';

const IDS = PLACEMENT_INVARIANTS.map(({ id }) => id);

/** Each finding of these invariants as its cause, with a mark for a warning, and where the run stops. */
function found(given) {
  const { hasCluster, refusals } = resultOf(given);
  if (!hasCluster) return refusals.map(({ reason }) => `refused: ${reason}`);
  return findingsFor(given)
    .filter(({ id }) => IDS.includes(id))
    .map(({ severity, cause, stopsAt }) =>
      severity === 'warning' ? `${cause}?` : `${cause}${stopsAt ? ` at ${stopsAt}` : ''}`,
    );
}

const setting = (...vars) => ({ vars });
const NO_INFRA = { more: inGroup(MASTER, 'master'), node: {} };
const NO_MASTER_LABEL = { more: inGroup(MASTER, 'infra'), node: {} };
const REGION = "{'region': 'infra'}";
const ROUTER = 'openshift_hosted_router_selector';
const ON_REGION = `${ROUTER}=region=infra`;
const CONSOLE = `openshift_web_console_nodeselector=${REGION}`;
const METRICS = 'openshift_metrics_install_metrics=true';
const LOGGING = ['openshift_logging_install_logging=true', 'openshift_logging_es_nodeselector={}'];
const UNKNOWN = "{{ lookup('pipe', 'true') }}";
const UNCHECKED = 'skip_sanity_checks=true';
const routers = (selector, replicas = 1) =>
  `openshift_hosted_routers=[{'name': 'shard', 'namespace': 'default', 'serviceaccount': 'router', 'certificate': {}, 'edits': [], 'ports': ['8080:8080'], 'stats_port': 1937, 'replicas': ${replicas}, 'selector': '${selector}'}]`;
const routerEdit = (key) => `openshift_hosted_router_edits=[{'key': '${key}', 'value': False, 'action': 'put'}]`;

test.each([
  [setting(ON_REGION, ownGroups('', "'region=infra'")), []],
  [setting(ON_REGION, ownGroups('', "'zone=a,region=infra'")), []],
  [setting(ON_REGION, ownGroups('', `"${UNKNOWN}"`), UNCHECKED), []],
  [setting(ON_REGION, 'openshift_hosted_manage_router=false'), []],
  [setting(ON_REGION, 'openshift_hosted_router_replicas=0'), []],
  [setting(ON_REGION, routerEdit('spec.template.spec.nodeSelector')), []],
  [setting(ON_REGION, 'openshift_hosted_router_wait=true'), ['no-such-label at hosted']],
  [setting('openshift_router_selector=region=infra', `${ROUTER}=${AS_INFRA}`), []],
  [setting('openshift_registry_selector=region=infra'), ['no-such-label']],
  [setting('openshift_hosted_infra_selector=region=infra'), ['no-such-label at node-selection']],
  [setting(`${ROUTER}=`), []],
  [setting(`${ROUTER}=${UNKNOWN}`), []],
  [setting(`${ROUTER}=${REGION}`), ['malformed at hosted']],
  [setting(`${ROUTER}=kubernetes.io/hostname=${MASTER}`), []],
  [setting(`${ROUTER}=kubernetes.io/hostname=m`), ['no-such-label']],
  [{ ...setting(`${ROUTER}=kubernetes.io/hostname=m`), master: { hostname: undefined } }, []],
  [setting(`${ROUTER}=beta.kubernetes.io/os=linux,failure-domain.beta.kubernetes.io/zone=a`), []],
  [{ ...setting(`${ROUTER}=glusterfs=storage-host`), more: gluster('glusterfs', 'g[1:3].example.com') }, []],
  [setting(routers('region=infra')), ['no-such-label']],
  [setting(routers(AS_INFRA), ON_REGION), []],
  [setting(CONSOLE), ['no-such-label at web-console']],
  [setting(CONSOLE, 'openshift_web_console_install=false'), []],
  [setting(CONSOLE, "osm_disabled_features=['WebConsole']"), []],
  [setting(`openshift_metrics_cassandra_nodeselector=${REGION}`), []],
  [setting(METRICS, `openshift_metrics_cassandra_nodeselector=${REGION}`), ['no-such-label at node-selection']],
  [
    setting(
      METRICS,
      `openshift_metrics_cassandra_nodeselector=${REGION}`,
      'openshift_metrics_heapster_standalone=true',
    ),
    [],
  ],
  [setting(...LOGGING, `openshift_logging_kibana_nodeselector=${REGION}`), ['no-such-label at node-selection']],
  [setting(...LOGGING, `openshift_logging_kibana_ops_nodeselector=${REGION}`), []],
  [setting(`ansible_service_broker_node_selector=${AS_INFRA}`), ['malformed at service-catalog']],
  [setting(`openshift_builddefaults_nodeselectors=${REGION}`), ['no-such-label?']],
  [{ more: inGroup(MASTER, 'master-infra'), vars: ['osm_default_node_selector='] }, []],
  [
    {
      ...NO_INFRA,
      nodeVars: `openshift_schedulable="${UNKNOWN}"`,
      vars: [`openshift_hosted_infra_selector=${AS_COMPUTE}`],
    },
    [],
  ],
])('selectors: %j gives %j', (given, expected) => {
  expect(found(given)).toEqual(expected);
});

test.each([
  [{ ...NO_INFRA, only: 'facts' }, []],
  [{ ...NO_INFRA, playbook: 'prerequisites' }, []],
  [{ ...NO_INFRA, master: USED }, ['no-infra-node?']],
  [{ vars: [CONSOLE], master: USED, playbook: 'upgrade' }, ['no-such-label?']],
  [{ vars: [ON_REGION], master: USED, playbook: 'upgrade' }, []],
  [
    {
      vars: [CONSOLE],
      playbook: 'scaleup-node',
      master: USED,
      more: `${hostsIn(['new_nodes'], `${NODE} openshift_node_group_name=node-config-compute`)}[OSEv3:children]\nnew_nodes\n`,
    },
    [],
  ],
])('a live cluster may have other labels: %j gives %j', (given, expected) => {
  expect(found(given)).toEqual(expected);
});

test.each([
  [setting('openshift_hosted_router_replicas=1'), []],
  [{ vars: ['openshift_hosted_router_replicas=2'], more: inGroup(NODE, 'infra') }, []],
  [setting('openshift_hosted_router_replicas=2', routerEdit('spec.template.spec.hostNetwork')), []],
  [setting('openshift_hosted_registry_replicas=2'), []],
  [setting(routers(AS_INFRA, 2)), ['too-many-replicas']],
  [{ vars: ['openshift_hosted_router_replicas=1'], more: inGroup(NODE, 'infra', 'openshift_schedulable=false') }, []],
  [{ more: gluster('glusterfs', 'g[1:3].example.com openshift_schedulable=false') }, []],
  [{ more: gluster('glusterfs', 'g[1:3].example.com') + gluster('glusterfs_registry', 'g[1:3].example.com') }, []],
  [{ more: hostsIn(['glusterfs'], 'g[1:3].example.com') }, []],
])('replicas: %j gives %j', (given, expected) => {
  expect(found(given)).toEqual(expected);
});

const outsider = (own = '') => ({ vars: [CLUSTER_NAME], more: hostsIn(['masters'], `${SECOND} ${own}`) });

test.each([
  [outsider(), ['not-in-nodes at master-sysconfig']],
  [outsider(`ansible_host=${MASTER}`), ['not-in-nodes?']],
  [{ ...outsider(), others: { [SECOND]: USED } }, ['not-in-nodes?']],
  [{ more: inGroup(NODE, 'master'), vars: ['openshift_enable_service_catalog=false'] }, ['label-without-master?']],
  [{ more: hostsIn(['etcd'], NODE), node: {} }, []],
])('masters: %j gives %j', (given, expected) => {
  expect(found(given)).toEqual(expected);
});

const edit = (...edits) => setting(ownGroups(edits.join(', ')));
const WRONG_TYPE = ['wrong-type at master-sync'];
const REMOTE = flag('container-runtime', "['remote']");

test.each([
  [
    edit(
      flag('max-pods', "['50']"),
      flag('kube-reserved', "['cpu=1,memory=1Gi']"),
      flag('eviction-hard', "['memory.available<5%']"),
    ),
    [],
  ],
  [edit(flag('minimum-container-ttl-duration', "['1m30s']"), flag('fail-swap-on', "['False']")), []],
  [edit(flag('max-pods', '[50]')), WRONG_TYPE],
  [edit(flag('max-pods', "'50'")), WRONG_TYPE],
  [edit(flag('max-pods', `"['50']"`)), []],
  [edit(flag('max-pods', 50), flag('max-pods', "['50']")), []],
  [edit(flag('max-pods', "'50'", "'action': 'append'")), WRONG_TYPE],
  [edit(flag('max-pods', "'50'", "'action': 'append', 'value_type': 'str'")), []],
  [setting(ownGroups(flag('max-pods', `"${UNKNOWN}"`)), UNCHECKED), []],
  [edit(flag('kube-reserved.cpu', "['1']")), WRONG_TYPE],
  [edit("{'key': 'kubeletArguments', 'value': {'max-pods': 50}}"), WRONG_TYPE],
  [edit("{'key': 'networkConfig.mtu', 'value': '1400'}"), []],
  [edit("{'key': 'dnsIP', 'value': ['10.0.0.5']}"), WRONG_TYPE],
  [edit(flag('eviction-hard', "['memory.available=1Gi']")), ['flag-value at web-console']],
  [edit(flag('sync-frequency', "['10']")), ['flag-value at web-console']],
  [setting(ownGroups('', '', flag('max-pods', 50))), []],
  [setting(ownGroups('', "'empty=', 'example.com/a_b=c.d'")), []],
  [setting(ownGroups('', "'a=b, c=d'")), ['malformed-label?']],
  [setting(ownGroups('', "'region:infra'"), ON_REGION), ['malformed-label at master-sync']],
  [setting(ownGroups(flag('node-labels', "['region=infra']")), ON_REGION), ['labels-in-edits']],
  [setting(ownGroups(REMOTE), 'openshift_use_crio=true'), []],
  [edit(REMOTE), ['crio-not-installed at web-console']],
  [edit(REMOTE, flag('container-runtime-endpoint', "['/run/containerd/containerd.sock']")), []],
  [
    setting(
      ownGroups().replace("'edits': []", "'edits': '{{ openshift_node_group_edits_crio }}'"),
      'openshift_use_crio=true',
    ),
    [],
  ],
])('node groups: %j gives %j', (given, expected) => {
  expect(found(given)).toEqual(expected);
});

const BAD_MASTER = edit(flag('max-pods', 50));
const BAD_NODE = { vars: [ownGroups('', '', flag('max-pods', 50))], node: {} };
const OLD_LABELS = { ...NO_INFRA, nodeVars: `openshift_node_labels="${REGION}"` };
const MONITORING = {
  ...NO_INFRA,
  vars: [
    'openshift_monitoring_deploy=true',
    'openshift_hosted_manage_router=false',
    'openshift_hosted_manage_registry=false',
    'ansible_service_broker_install=false',
  ],
};
const ONLY_REGISTRY_CONSOLE = {
  ...NO_MASTER_LABEL,
  vars: [
    'openshift_web_console_install=false',
    'openshift_console_install=false',
    'openshift_enable_service_catalog=false',
  ],
};

test.each([
  [BAD_MASTER, '3.10.51', ['wrong-type at web-console'], '3.10.52', WRONG_TYPE],
  [BAD_MASTER, '3.11.1', ['wrong-type at web-console'], '3.11.2', WRONG_TYPE],
  [BAD_NODE, '3.11.3', ['wrong-type'], '3.11.4', ['wrong-type at node-sync']],
  [OLD_LABELS, '3.10.0-0.64.0', [], '3.10.0-0.65.0', ['no-infra-node']],
  [
    {
      more: inGroup(MASTER, 'master'),
      vars: [
        ownGroups('', "'region=infra'").replace(`'${AS_COMPUTE}', 'region`, "'region").replace('all-in-one', 'master'),
      ],
    },
    '3.10.1',
    [],
    '3.10.2',
    ['no-compute-node?'],
  ],
  [
    { more: inGroup(MASTER, 'master') + inGroup(NODE, 'infra') + inGroup(SECOND, 'compute') },
    '3.10.0-0.63.0',
    ['no-such-label?'],
    '3.10.0-0.64.0',
    [],
  ],
  [
    { ...NO_INFRA, more: NO_INFRA.more + inGroup(SECOND, 'infra', `openshift_node_labels="${REGION}"`) },
    '3.10.0-0.32.0',
    ['project-selector?'],
    '3.10.0-0.33.0',
    [],
  ],
  [edit(flag('node-labels', "['a=b']")), '3.10.0-0.51.0', [], '3.10.0-0.52.0', ['labels-in-edits?', 'no-such-label?']],
  [MONITORING, '3.11.0-0.7.0', [], '3.11.0-0.8.0', ['no-infra-node at monitoring']],
  [MONITORING, '3.11.0-0.11.0', ['no-infra-node at monitoring'], '3.11.0-0.12.0', ['no-infra-node at node-selection']],
  [ONLY_REGISTRY_CONSOLE, '3.10.35', [], '3.10.36', ['no-master-node?']],
  [setting(METRICS, `openshift_metrics_server_node_selector=${REGION}`), '3.11.115', [], '3.11.116', ['no-such-label']],
  [setting('openshift_descheduler_install=true'), '3.11.44', ['no-such-label?'], '3.11.45', []],
  [setting('openshift_use_crio=true'), '3.11.44', [], '3.11.45', ['crio-unused?']],
  [
    { more: inGroup(MASTER, 'all-in-one', 'openshift_use_crio=true'), node: {} },
    '3.10.79',
    ['crio-not-installed'],
    '3.10.80',
    ['crio-unused?'],
  ],
  [
    { more: inGroup(NODE, 'master') },
    '3.10.88',
    ['label-without-master?'],
    '3.10.89',
    ['label-without-master at service-catalog'],
  ],
])('%j on %s gives %j, and on %s %j', (given, before, earlier, after, later) => {
  expect([before, after].map((build) => found({ ...given, build }))).toEqual([earlier, later]);
});

test('the router has its ports on each infra node that is schedulable', () => {
  const more = inGroup(NODE, 'infra') + inGroup(SECOND, 'infra', 'openshift_schedulable=false');
  const [{ hostPorts, nodes }] = placementOf(resultOf({ more })).workloads;
  expect([hostPorts, nodes.map(({ name }) => name)]).toEqual([
    [80, 443, 1936],
    [MASTER, NODE],
  ]);
});
