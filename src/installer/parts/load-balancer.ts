import { isDict, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { openPorts } from '../refusals/firewall.ts';
import type { Row } from '../refusals/rows.ts';
import { isIterable, itemsOf, listOf, type Shape, withKeys } from '../refusals/shapes.ts';
import { loadBalancers } from '../runtime/hosts.ts';
import type { Steps } from '../runtime/run.ts';
import { tuned } from './nodes.ts';
import { part } from './part.ts';

const SERVER = withKeys('name', 'address', 'opts');

/** A section of haproxy.cfg, with the keys that it must have and those that the template loops over. */
function section(keys: string[], lists: string[], rest = ''): Shape {
  const { wants, fits } = withKeys(...keys);
  const isLoopable = (value: Value | undefined): boolean => value === undefined || isIterable(value);
  return {
    wants: wants + rest,
    fits: (value, host) => fits(value, host) && isDict(value) && lists.every((key) => isLoopable(value[key])),
  };
}

const FRONTEND = section(['name', 'binds', 'default_backend'], ['binds', 'options', 'redirects']);
const BACKEND = section(['name', 'balance', 'servers'], ['servers', 'options'], `, where a server is ${SERVER.wants}`);

const SERVED_BACKEND: Shape = {
  ...BACKEND,
  fits: (backend, host) =>
    BACKEND.fits(backend, host) &&
    isDict(backend) &&
    (itemsOf(backend.servers) ?? []).every((server) => SERVER.fits(server, host)),
};

const ROWS: readonly Row[] = [
  openPorts('r_openshift_loadbalancer_os_firewall_allow'),
  {
    file: 'tasks/main.yml',
    task: 'Configure haproxy',
    rows: [
      { variable: 'openshift_loadbalancer_additional_frontends', shape: listOf(FRONTEND) },
      { variable: 'openshift_loadbalancer_additional_backends', shape: listOf(SERVED_BACKEND) },
    ],
  },
];

export function loadBalancerParts(_does: Behaviours): Steps {
  const hosts = loadBalancers;
  return [part('roles/openshift_loadbalancer', { hosts, reason: 'host-settings', rows: ROWS }), tuned(hosts)];
}
