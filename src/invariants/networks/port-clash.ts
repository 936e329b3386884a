import { hostsByMachine } from '../../cluster/aliases.ts';
import { type Placed, placementOf } from '../../cluster/placement.ts';
import { CONTROLLERS_PORT, collide, HAPROXY, type Socket, socketsOf } from '../../cluster/sockets.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { isOn } from '../../contract/settings.ts';
import type { Breach, Invariant, Report } from '../invariant.ts';

const IN_USE = 'says that the address is already in use';
const CONSOLE_PORT = 'openshift_master_console_port';
const OWN_HOST = 'Give [lb] a host of its own';

function variableOf(...sockets: Socket[]): string | undefined {
  return sockets.find(({ host, variable }) => variable && host.setting(variable))?.variable;
}

/** The installer refuses a console whose port is not the API's. */
function withConsole(host: HostResult, variable: string | undefined): string | undefined {
  const follows = variable === 'openshift_master_api_port' && host.setting(CONSOLE_PORT);
  return follows ? `${variable} and ${CONSOLE_PORT}` : variable;
}

/** The second finds the port taken. */
function serviceClash(first: Socket, second: Socket): Breach {
  const alias = first.host === second.host ? '' : `, as ${first.host.name} is the same machine`;
  const isBalancer = [first, second].some(({ owner }) => owner === HAPROXY);
  const variable = variableOf(second, first);
  const balancerRemedy = [first, second].some(({ owner }) => owner === 'the API')
    ? `${OWN_HOST}. A single master needs none.`
    : `${OWN_HOST}, or bind its frontends to other ports.`;
  return {
    cause: isBalancer ? 'load-balancer' : 'two-services',
    message: `${first.owner} and ${second.owner} both want port ${second.port}${alias}`,
    remedy: isBalancer
      ? balancerRemedy
      : `Set ${withConsole(second.host, variable ?? second.variable ?? first.variable)} to a free port.`,
    variable,
    ...(second.stopsAt
      ? { stopsAt: second.stopsAt, symptom: `The log of ${second.owner} ${IN_USE}.` }
      : { severity: 'warning' }),
  };
}

function reportServiceClashes(sockets: readonly Socket[], report: Report): void {
  sockets.forEach((second, index) => {
    const first = sockets.slice(0, index).find((one) => one.owner !== second.owner && collide(one, second));
    if (first) report(second.host, serviceClash(first, second));
  });
}

/** A router binds what its environment says, whatever ports its pod declares. */
function hasOwnPorts({ firstMaster }: Result['groups']): boolean {
  const edits = ['openshift_hosted_router_edits', 'openshift_hosted_routers'].map((name) => firstMaster?.setting(name));
  return JSON.stringify(edits).includes('ROUTER_SERVICE_HTTP');
}

function podCount({ replicas, nodes }: Placed): number | undefined {
  return replicas?.count === 'each-match' ? nodes.length : replicas?.count;
}

/** The scheduler knows only of the ports of pods, and so takes a node whose own service has one of them. */
function reportBlockedNodes(router: Placed, taken: ReadonlyMap<HostResult, readonly Socket[]>, report: Report): void {
  const blocked = router.nodes.flatMap((node) => {
    const socket = taken.get(node)?.find(({ port }) => router.hostPorts?.includes(Number(port)));
    return socket ? { node, socket } : [];
  });
  const isAll = router.replicas?.count === 'each-match';
  const isCertain = isAll || (router.areNodesKnown && (podCount(router) ?? 1) > router.nodes.length - blocked.length);
  for (const { node, socket } of blocked) {
    const other =
      socket.owner === HAPROXY
        ? OWN_HOST
        : `Change ${withConsole(socket.host, socket.variable) ?? "the router's ports"}`;
    report(node, {
      cause: 'router',
      message: `${socket.owner} has port ${socket.port} on a node where ${router.title} ${isCertain ? 'runs' : 'may run'}`,
      why: "A router is on its node's network, and the scheduler does not know which ports the node's own services have.",
      remedy: `${other}, or keep the router to other nodes, as by making those the infra nodes.`,
      variable: variableOf(socket),
      ...(isCertain ? { stopsAt: router.unplaced?.stopsAt } : { severity: 'warning' }),
      symptom: "The router's pod cannot bind its port and never becomes ready, so no route answers.",
    });
  }
}

/** The scheduler keeps them apart, and so may run out of nodes. */
function routerClash(first: Placed, second: Placed): Breach | undefined {
  const port = second.hostPorts?.find((each) => first.hostPorts?.includes(each));
  const [one = 0, other = 0] = [first, second].map(podCount);
  const room = new Set([...first.nodes, ...second.nodes]).size;
  const fitAlone = one <= first.nodes.length && other <= second.nodes.length;
  if (!port || !first.areNodesKnown || !second.areNodesKnown || !fitAlone || one + other <= room) return undefined;
  return {
    cause: 'two-routers',
    message: `${first.title} and ${second.title} both want port ${port}, for ${one + other} pods on ${room === 1 ? 'one node' : `${room} nodes`}`,
    remedy: 'Give each router its own nodes, or its own ports and stats_port.',
    variable: 'openshift_hosted_routers',
    stopsAt: second.unplaced?.stopsAt,
    symptom: "A router's pod stays pending, as no node has its ports free.",
  };
}

const EXPORTER = 'openshift_prometheus_node_exporter_install';

const TWO_EXPORTERS: Breach = {
  cause: 'two-exporters',
  severity: 'warning',
  message: 'the node exporters of Prometheus and of cluster monitoring both want port 9100',
  remedy: `Set ${EXPORTER}=false.`,
  variable: 'openshift_hosted_prometheus_deploy',
  symptom: "The pods of one of them never start, so the nodes' metrics are missing there.",
};

function reportWorkloadClashes(result: Result, taken: ReadonlyMap<HostResult, Socket[]>, report: Report): void {
  const { groups, given } = result;
  const deployed = placementOf(result).workloads.filter(({ isDeployed }) => isDeployed);
  const master = groups.firstMaster as HostResult;
  const routers = hasOwnPorts(groups) ? [] : deployed.filter(({ hostPorts }) => hostPorts);
  routers.forEach((router, index) => {
    reportBlockedNodes(router, taken, report);
    for (const earlier of routers.slice(0, index)) {
      const clash = routerClash(earlier, router);
      if (clash) report(master, clash);
    }
  });
  const hasBoth = ['prometheus', 'monitoring'].every((kind) => deployed.some((workload) => workload.kind === kind));
  if (hasBoth && given.layout().oldExporterTakes9100 && isOn(master, EXPORTER, true)) report(master, TWO_EXPORTERS);
}

/** The usual ports never meet, so without a load balancer or one of these there is nothing to look at. */
const MOVES = [
  ...['api_port', 'dns_port'].map((name) => `openshift_master_${name}`),
  ...['client_port', 'peer_port', 'listen_client_urls', 'listen_peer_urls'].map((name) => `etcd_${name}`),
  CONTROLLERS_PORT,
  'openshift_hosted_routers',
  'openshift_hosted_prometheus_deploy',
];

export const portClash = {
  id: 'port-clash',
  severity: 'error',
  claim: 'No two services or pods on one machine need the same port.',
  symptom: `The log ${IN_USE}, and the rest goes on without that service.`,
  check: (result, _cluster, report) => {
    const { extent, given, groups } = result;
    if (extent !== 'whole' || !(given.groups.get('lb')?.length || MOVES.some((name) => given.variables.has(name))))
      return;
    const servers = new Set([...groups.masters, ...groups.etcd]);
    const balancers = new Set(given.groups.get('lb'));
    const taken = new Map<HostResult, Socket[]>();
    for (const hosts of hostsByMachine(result)) {
      if (!hosts.some((host) => servers.has(host) || balancers.has(host.name))) continue;
      // A load balancer under a name of its own still starts before the master.
      const sockets = hosts.toSorted((a, b) => +a.isMaster - +b.isMaster).flatMap((host) => socketsOf(result, host));
      reportServiceClashes(sockets, report);
      for (const host of hosts) taken.set(host, sockets);
    }
    reportWorkloadClashes(result, taken, report);
  },
} as const satisfies Invariant;
