/** What to collect next, when nothing explains a failure. */
import type { Checkpoint } from '../../contract/checkpoints.ts';
import type { LoggedFailure } from '../../load/logs/failures.ts';

const GATHER =
  "The hosts' names, DNS and configs: run the playbook that `factsim gather` prints, and pass what it saves to --machines.";
const JOURNAL = "The node's journal from each host that is named: journalctl -u '*-node' --no-pager";
const VERBOSE = 'The log of a run with -vvv, which has the file of each task and all that it was given.';

const podsIn = (namespace: string): string =>
  `The pods and events of the component: oc get pods,events -o wide -n ${namespace}, and oc logs for those that fail.`;
const serviceJournal = (unit: string): string => `The service's journal on that host: journalctl -u ${unit} --no-pager`;

const PACKAGES = ["What the host's repositories offer: yum --showduplicates list '*openshift*' 'origin*'"];
const API = [GATHER, "The containers' logs on that master: master-logs api api, and master-logs etcd etcd", JOURNAL];
const NODES = [GATHER, 'The nodes and requests that the cluster has: oc get nodes,csr -o wide', JOURNAL];
const SYNC = [podsIn('openshift-node'), JOURNAL];

const BY_CHECKPOINT: Readonly<Partial<Record<Checkpoint, readonly string[]>>> = {
  excluder: PACKAGES,
  packages: PACKAGES,
  etcd: [GATHER, serviceJournal('etcd')],
  'load-balancer': [serviceJournal('haproxy')],
  'master-node': [JOURNAL, GATHER],
  'control-plane': API,
  'master-service': [GATHER, serviceJournal("'*-master-api'")],
  api: API,
  'node-service': [JOURNAL, GATHER],
  'sync-pods': SYNC,
  'master-sync': SYNC,
  drain: NODES,
  approval: NODES,
  registration: NODES,
  'node-sync': SYNC,
  glusterfs: [podsIn('NAMESPACE')],
  hosted: [podsIn('default')],
  'node-selection': ["The nodes' labels: oc get nodes --show-labels"],
  monitoring: [podsIn('openshift-monitoring')],
  'web-console': [podsIn('openshift-web-console'), GATHER],
  console: [podsIn('openshift-console'), GATHER],
  'service-catalog': [GATHER, podsIn('kube-service-catalog')],
  'template-broker': [podsIn('openshift-template-service-broker'), GATHER],
};

const BY_CHECK: Readonly<Record<string, string>> = {
  disk_availability: 'The free space on that host, which factsim knows nothing of: df -h /var /usr/local/bin /tmp',
  memory_availability: 'The memory of that host, which factsim knows nothing of: free -g',
  docker_storage: "Docker's storage on that host: docker info",
  docker_image_availability: 'Whether that host can pull the images that the check lists: docker pull IMAGE',
};

export function toCollect({
  kind,
  task,
  checkpoints: [checkpoint],
  symptoms: { checks },
}: LoggedFailure): readonly string[] {
  if (kind === 'unreachable')
    return ['Whether Ansible can log in there, with the same inventory: ansible HOST -m ping -vvvv'];
  if (kind === 'error')
    return ['What Ansible makes of the playbook: ansible --version, and ansible-playbook --syntax-check'];
  if (checks.length > 0) {
    const other = (check: string): string[] => (check.startsWith('package_') ? PACKAGES : [VERBOSE]);
    return [
      ...new Set(
        checks.flatMap((check) => (Object.hasOwn(BY_CHECK, check) ? (BY_CHECK[check] as string) : other(check))),
      ),
    ];
  }
  if (task.name === undefined && !checkpoint) return ['The whole log. This part does not show which task has failed.'];
  const onHost = 'What the task does on that host: its message in the log, and the journal from that time.';
  return (checkpoint && BY_CHECKPOINT[checkpoint]) ?? [onHost, task.at ? GATHER : VERBOSE];
}
