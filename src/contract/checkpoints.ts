/** The places at which a fault that the installer has let through first shows, in the order of a run. */

interface Sighting {
  /** Completes "will stop at". */
  readonly title: string;
  /** What its user sees there. */
  readonly symptom: string;
}

export const CHECKPOINTS = {
  'health-checks': {
    title: 'the check of the packages and images',
    symptom: 'A health check says that packages or images are not available.',
  },
  excluder: { title: 'the install of the excluder', symptom: 'yum finds no package of that name.' },
  packages: { title: "the install of the node's packages", symptom: 'yum finds no package of that name.' },
  etcd: { title: 'the start of etcd', symptom: 'The etcd service fails to start.' },
  'load-balancer': { title: 'the start of the load balancer', symptom: 'The haproxy service fails to start.' },
  'master-certificates': { title: "the making of the masters' certificates", symptom: 'The task fails at once.' },
  'master-sysconfig': {
    title: "the edit of the master's node settings",
    symptom: "The task says that the node service's file in /etc/sysconfig does not exist.",
  },
  'master-config': {
    title: 'the first edit of the master config',
    symptom: 'The task cannot load master-config.yaml as YAML.',
  },
  'master-node': { title: "the start of the master's node service", symptom: 'The run ends with "Node start failed".' },
  'control-plane': {
    title: "the wait for the control plane's pods",
    symptom: 'The task retries for minutes, and then reports that the control plane has not come up.',
  },
  'master-service': {
    title: "the start of the master's API service",
    symptom: 'The service fails to start. In a container it starts, and the wait for the API then fails.',
  },
  api: {
    title: 'the wait for the API',
    symptom: 'The task retries for minutes, and the run then reports that the API did not become available.',
  },
  'node-service': { title: 'the start of the node service', symptom: 'The run ends with "Node failed to start".' },
  'node-groups': { title: "the making of the node groups' configs", symptom: 'The module that edits them crashes.' },
  'sync-pods': { title: 'the wait for the sync pods', symptom: 'The task retries until its time is up.' },
  'master-sync': {
    title: "the wait for the masters to take their node group's config",
    symptom: 'The task retries for half an hour.',
  },
  drain: { title: 'the draining of the node', symptom: 'The cluster says that there is no such node.' },
  approval: {
    title: "the approval of the nodes' certificate requests",
    symptom: 'The task retries for minutes, and then names the nodes for which it has found no request.',
  },
  registration: {
    title: "the wait for the node's object",
    symptom: 'The task retries for minutes, and does not find the node.',
  },
  'node-sync': {
    title: "the wait for the nodes to take their node group's config",
    symptom: 'The task retries for half an hour.',
  },
  glusterfs: { title: 'the wait for the GlusterFS pods', symptom: 'The task retries until its time is up.' },
  router: { title: 'the creation of the router', symptom: 'The task fails at once.' },
  hosted: { title: 'the wait for the router and the registry', symptom: 'Their deployment does not complete.' },
  'node-selection': {
    title: 'the check that a component has nodes to run on',
    symptom: 'The task says that no schedulable node matches the selector.',
  },
  monitoring: { title: 'the wait for the monitoring operator', symptom: 'The task retries for a quarter of an hour.' },
  'web-console': {
    title: 'the wait for the web console',
    symptom: 'The task retries for minutes, and then reports that the console has failed to install.',
  },
  console: {
    title: 'the wait for the cluster console',
    symptom: 'The task retries for minutes, and then reports that the console has failed to install.',
  },
  logging: { title: 'the set-up of Elasticsearch', symptom: 'The task fails at once.' },
  'service-catalog': {
    title: 'the wait for the service catalogue',
    symptom: "The catalogue's API server never becomes healthy, and the run reports that it has failed to install.",
  },
  'template-broker': {
    title: 'the wait for the template service broker',
    symptom: 'The task retries for minutes, and the broker never answers.',
  },
} as const satisfies Record<string, Sighting>;

export type Checkpoint = keyof typeof CHECKPOINTS;

export const CHECKPOINT_ORDER = Object.keys(CHECKPOINTS) as Checkpoint[];

export interface InstallerTask {
  /** The file, from the checkout's root. */
  readonly at: string;
  readonly task: string;
}
