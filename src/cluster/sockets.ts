/** What listens on a host, outside the pods that the scheduler places. */
import type { Checkpoint } from '../contract/checkpoints.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { type Endpoint, endpointOf, isEveryAddress } from './dial.ts';

export interface Socket extends Endpoint {
  /** As in `the API`. */
  readonly owner: string;
  readonly host: HostResult;
  /** The variable that moves it. */
  readonly variable?: string;
  /** Where the run stops if the port is taken. Absent if it goes on without. */
  readonly stopsAt?: Checkpoint;
}

export const HAPROXY = 'haproxy';

type Binds = readonly (string | null | undefined)[];

/** In the order in which an install starts them. */
export function socketsOf({ given }: Result, host: HostResult): Socket[] {
  const { etcd, loadBalancer, master } = host.written;
  const of = (owner: string, binds: Binds, stopsAt?: Checkpoint, variable?: string): Socket[] =>
    binds
      .flatMap((bind) => (/:\d+\/?$/.test(bind ?? '') && endpointOf(bind)) || [])
      .map((bind) => ({ ...bind, owner, host, stopsAt, variable }));
  const fixed = (isThere: unknown, ...ports: number[]): Binds => (isThere ? ports.map((port) => `:${port}`) : []);
  const { isNode } = host.effects;
  const member = (side: string, urls?: string | null): Socket[] =>
    of(`etcd's ${side} side`, urls?.split(',') ?? [], host.isMaster ? 'control-plane' : 'etcd', `etcd_${side}_port`);
  const etcdSockets = [...member('client', etcd?.listenClientUrls), ...member('peer', etcd?.listenPeerUrls)];
  return [
    ...of('dnsmasq', fixed(isNode, 53)),
    ...(host.isMaster ? [] : etcdSockets),
    ...of('the NFS server', fixed(given.groups.get('nfs')?.includes(host.name), 111, 2049)),
    ...of(HAPROXY, loadBalancer?.allBinds ?? [], 'load-balancer'),
    ...of('the kubelet', fixed(isNode, 10250), host.isMaster ? 'master-node' : 'registration'),
    ...(host.isMaster ? etcdSockets : []),
    ...of('the API', [master?.bindAddress], 'control-plane', 'openshift_master_api_port'),
    ...of("the master's DNS", [master?.dnsBindAddress], undefined, 'openshift_master_dns_port'),
    // Their pod names this port, whatever openshift_master_controllers_port says.
    ...of('the controllers', fixed(master?.bindAddress, 8444), 'control-plane'),
  ];
}

export function collide(a: Endpoint, b: Endpoint): boolean {
  return a.port === b.port && (a.name === b.name || isEveryAddress(a.name) || isEveryAddress(b.name));
}
