/** What listens on a host, outside the pods that the scheduler places. */

import type { Checkpoint } from '../contract/checkpoints.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { hasMasterPods, hasServices } from '../contract/settings.ts';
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
export const CONTROLLERS_PORT = 'openshift_master_controllers_port';

type Binds = readonly (string | null | undefined)[];

/** In the order in which an install starts them. */
export function socketsOf(result: Result, host: HostResult): Socket[] {
  const hasPods = hasMasterPods(result, host);
  const { etcd, loadBalancer, master } = host.written;
  const of = (owner: string, binds: Binds, stopsAt?: Checkpoint, variable?: string): Socket[] =>
    binds
      .flatMap((bind) => (/:\d+\/?$/.test(bind ?? '') && endpointOf(bind)) || [])
      .map((bind) => ({ ...bind, owner, host, stopsAt, variable }));
  const fixed = (isThere: unknown, ...ports: number[]): Binds => (isThere ? ports.map((port) => `:${port}`) : []);
  const { isNode } = host.effects;
  const member = (side: string, urls?: string | null): Socket[] =>
    of(`etcd's ${side} side`, urls?.split(',') ?? [], hasPods ? 'control-plane' : 'etcd', `etcd_${side}_port`);
  const etcdSockets = [...member('client', etcd?.listenClientUrls), ...member('peer', etcd?.listenPeerUrls)];
  const dnsmasq = of('dnsmasq', fixed(isNode, 53));
  const kubelet = (stopsAt: Checkpoint): Socket[] => of('the kubelet', fixed(isNode, 10250), stopsAt);
  const outside = [
    ...of('the NFS server', fixed(result.given.groups.get('nfs')?.includes(host.name), 111, 2049)),
    ...of(HAPROXY, loadBalancer?.allBinds ?? [], 'load-balancer'),
  ];
  const api = [
    ...of('the API', [master?.bindAddress], 'control-plane', 'openshift_master_api_port'),
    ...of("the master's DNS", [master?.dnsBindAddress], undefined, 'openshift_master_dns_port'),
  ];
  if (hasServices(result)) {
    const port = Number(host.facts?.master?.controllers_port);
    // No node gets its subnet without them.
    const controllers = of('the controllers', fixed(master?.bindAddress, port), 'node-service', CONTROLLERS_PORT);
    return [etcdSockets, outside, api, controllers, dnsmasq, kubelet('node-service')].flat();
  }
  if (!hasPods) return [dnsmasq, etcdSockets, outside, kubelet('registration')].flat();
  // Their pod names this port, whatever the variable says.
  const controllers = of('the controllers', fixed(master?.bindAddress, 8444), 'control-plane');
  return [dnsmasq, outside, kubelet('master-node'), etcdSockets, api, controllers].flat();
}

export function collide(a: Endpoint, b: Endpoint): boolean {
  return a.port === b.port && (a.name === b.name || isEveryAddress(a.name) || isEveryAddress(b.name));
}
