/** The name under which a log shows each checkpoint. A row without builds is for all that the rows above it leave. */
import type { Checkpoint, InstallerTask } from '../contract/checkpoints.ts';
import { isWithin, THREE_NINE } from './variables/spans.ts';

type Row = readonly [at: string, task: string, builds?: string];

const role = (name: string, file = 'main.yml'): string => `roles/${name}/tasks/${file}`;

const CONTROL_PLANE = role('openshift_control_plane');
const JOIN = 'playbooks/openshift-node/private/join.yml';
const CATALOG = role('openshift_service_catalog', 'start.yml');
const WEB_CONSOLE = role('openshift_web_console', 'start.yml');
const OLD_WEB_CONSOLE = role('openshift_web_console', 'install.yml');
const SELECTION = 'ensure_nodes_matching_selector.yml';
const ENSURE_NODES = 'Ensure that {{ openshift_master_ensure_nodes_service }} has nodes to run on';
const NODE_GROUP = 'openshift_node_group';
const GLUSTERFS = 'openshift_storage_glusterfs';

const TASKS: Readonly<Record<Checkpoint, readonly Row[]>> = {
  'health-checks': [['playbooks/openshift-checks/private/install.yml', 'Run health checks (install) - EL']],
  excluder: [[role('openshift_excluder', 'install.yml'), 'Install docker excluder - yum']],
  packages: [
    [role('openshift_master'), 'Install Master package', THREE_NINE],
    [role('openshift_node', 'install.yml'), 'Install node, clients, and conntrack packages'],
  ],
  etcd: [
    [role('etcd'), 'Enable etcd', THREE_NINE],
    [role('etcd', 'rpm.yml'), 'Enable etcd'],
  ],
  'load-balancer': [[role('openshift_loadbalancer'), 'Enable and start haproxy']],
  'master-certificates': [[role('openshift_named_certificates'), 'Copy the ca-bundle.crt to temp directory']],
  'master-sysconfig': [
    [role(NODE_GROUP, 'bootstrap_config.yml'), 'Update the sysconfig to group "{{ openshift_node_group_name }}"'],
  ],
  'master-config': [[role('openshift_control_plane', 'static.yml'), 'Enable bootstrapping in the master config']],
  'master-node': [[CONTROL_PLANE, 'Start and enable self-hosting node']],
  'control-plane': [
    [CONTROL_PLANE, 'Verify that the control plane is running', '..3.10.0-0.54.0'],
    [CONTROL_PLANE, 'Wait for control plane pods to appear', '..3.11.153-2'],
    [CONTROL_PLANE, 'Wait for all control plane pods to come up and become ready'],
  ],
  'master-service': [[role('openshift_master'), 'Start and enable master api']],
  api: [[role('openshift_master', 'check_master_api_is_ready.yml'), 'Wait for API to become available']],
  'node-service': [[role('openshift_node', 'config.yml'), 'Start and enable node']],
  'node-groups': [
    [
      role(NODE_GROUP, 'create_config.yml'),
      'specialize the generated configs for {{ openshift_node_group_name }}',
      '..3.10.0-0.64.0',
    ],
    [role(NODE_GROUP, 'create_config.yml'), 'specialize the generated configs for {{ l_openshift_node_group_name }}'],
  ],
  'sync-pods': [[role(NODE_GROUP, 'sync.yml'), 'Wait for the sync daemonset to become ready and available']],
  'master-sync': [
    [role(NODE_GROUP, 'sync.yml'), 'Wait for sync DS to set annotations on all nodes', '3.11.2..3.11.3'],
    [role(NODE_GROUP, 'sync.yml'), 'Wait for sync DS to set annotations on master nodes'],
  ],
  drain: [['playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml', 'Mark node unschedulable']],
  approval: [
    [JOIN, 'Approve bootstrap nodes', '..3.10.35 3.11.0-0.0.0..3.11.0-0.22.0'],
    [JOIN, 'Approve node certificates when bootstrapping'],
  ],
  registration: [[role('openshift_manage_node'), 'Wait for Node Registration']],
  'node-sync': [[role('openshift_manage_node', 'config.yml'), 'Wait for sync DS to set annotations on all nodes']],
  glusterfs: [
    [role(GLUSTERFS, 'glusterfs_deploy.yml'), 'Wait for GlusterFS pods', '..3.10.29 3.11.0-0.0.0..3.11.0-0.11.0'],
    [role(GLUSTERFS, 'wait_for_pods.yml'), 'Wait for GlusterFS pods'],
  ],
  router: [[role('openshift_hosted', 'router.yml'), 'Create OpenShift router']],
  hosted: [[role('openshift_hosted', 'wait_for_pod.yml'), 'Poll for OpenShift pod deployment success']],
  'node-selection': [
    [role('openshift_master', SELECTION), ENSURE_NODES, THREE_NINE],
    [role('openshift_control_plane', SELECTION), ENSURE_NODES],
  ],
  monitoring: [
    [role('openshift_cluster_monitoring_operator', 'install.yaml'), 'Wait for the ServiceMonitor CRD to be created'],
  ],
  'web-console': [
    [OLD_WEB_CONSOLE, 'Verify that the web console is running', '3.9.14..3.9.30'],
    [OLD_WEB_CONSOLE, 'Verify that the console is running', THREE_NINE],
    [WEB_CONSOLE, 'Verify that the web console is running', '..3.10.0-0.37.0'],
    [WEB_CONSOLE, 'Verify that the console is running'],
  ],
  console: [[role('openshift_console', 'start.yml'), 'Waiting for console rollout to complete']],
  logging: [[role('openshift_logging_elasticsearch', 'main.yaml'), 'Creating ES storage template - static']],
  'service-catalog': [
    [role('openshift_service_catalog', 'start_api_server.yml'), 'wait for api server to be ready', THREE_NINE],
    [CATALOG, 'Verify that the web console is running', '..3.10.0-0.33.0'],
    [CATALOG, 'Verify that the catalog api server is running', '..3.10.88 3.11.0-0.0.0..3.11.44'],
    [CATALOG, 'Wait for API Server rollout success'],
  ],
  'template-broker': [[role('template_service_broker', 'deploy.yml'), 'Verify that TSB is running']],
};

type StandIns = Readonly<Partial<Record<Checkpoint, Checkpoint>>>;

/** One task waits for the pods and, through them, for the API. */
const WITH_PODS: StandIns = { api: 'control-plane' };

/** Nothing reads the master config before the API does, and a node has its certificates before it starts. */
const WITH_SERVICES: StandIns = {
  'master-config': 'master-service',
  'control-plane': 'master-service',
  'master-node': 'node-service',
  approval: 'node-service',
};

export function checkpointIn(checkpoint: Checkpoint, tag: string): Checkpoint {
  return (isWithin(THREE_NINE, tag) ? WITH_SERVICES : WITH_PODS)[checkpoint] ?? checkpoint;
}

export function checkpointTask(checkpoint: Checkpoint, tag: string): InstallerTask {
  const [at, task] = TASKS[checkpoint].find(([, , builds]) => !builds || isWithin(builds, tag)) as Row;
  return { at, task };
}

/** Those of all builds. */
export function checkpointTasks(checkpoint: Checkpoint): InstallerTask[] {
  return TASKS[checkpoint].map(([at, task]) => ({ at, task }));
}
