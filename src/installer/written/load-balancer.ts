/** What haproxy.cfg listens on, and where it sends each connection. */
import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict, own, type Value } from '../../ansible/python/value.ts';
import { memoLast } from '../../support/memo.ts';
import { DEFAULT_API_PORT } from '../facts/master.ts';
import { isYes } from '../refusals/validator.ts';
import { commonFacts } from '../runtime/groups.ts';
import { loadBalancers } from '../runtime/hosts.ts';
import type { Run, Step } from '../runtime/run.ts';
import { type Reading, walked } from './reading.ts';
import { type Recipes, toEach, writing } from './writing.ts';

const STATISTICS = ':9000';

interface Frontend {
  readonly binds: readonly string[];
  readonly backend: string;
}

interface Backend {
  readonly name: string;
  readonly servers: () => readonly string[];
}

/** Reads a variable whose list replaces the installer's own. */
type Replacing = (read: Reading, variable: string) => Value | undefined;

/** The ports of the masters that it balances by itself, by the name of their backend. */
function ownPorts(read: Reading): [name: string, port: string][] {
  const ports: [string, string][] = [
    ['atomic-openshift-api', read.text('openshift_master_api_port') ?? DEFAULT_API_PORT],
  ];
  const monitor = isYes(read.variable('openshift_use_nuage')) && read.text(read.host.does.nuageMonitorPortVariable);
  return monitor ? [...ports, ['nuage-monitor', monitor]] : ports;
}

/** The first word, as haproxy takes the rest for options. */
function addressIn(value: Value | undefined): string {
  return asText(value).trim().split(/\s/, 1).join();
}

/** A list that replaces the installer's own, or else those with the additional ones. */
function sections<Section>(
  read: Reading,
  replacingIn: Replacing,
  kind: string,
  usual: () => Section[],
  parse: (given: Dict) => Section,
): Section[] {
  const listed = (value: Value | undefined): Section[] => walked(value).filter(isDict).map(parse);
  const replacing = replacingIn(read, `openshift_loadbalancer_${kind}`);
  if (replacing !== undefined) return listed(replacing);
  return [...usual(), ...listed(read.variable(`openshift_loadbalancer_additional_${kind}`))];
}

function frontendsOf(read: Reading, replacing: Replacing): Frontend[] {
  return sections<Frontend>(
    read,
    replacing,
    'frontends',
    () => ownPorts(read).map(([backend, port]) => ({ binds: [`*:${port}`], backend })),
    (given) => ({
      binds: walked(given.binds).map(addressIn).filter(Boolean),
      backend: addressIn(given.default_backend),
    }),
  );
}

const masterAddresses = memoLast(({ groups }: Run) => commonFacts(groups.everyMaster, 'ip'));

function backendsOf(read: Reading, replacing: Replacing): Backend[] {
  const addresses = masterAddresses(read.host.run);
  return sections<Backend>(
    read,
    replacing,
    'backends',
    () => ownPorts(read).map(([name, port]) => ({ name, servers: () => addresses.map((ip) => `${ip}:${port}`) })),
    (given) => ({
      name: addressIn(given.name),
      servers: () =>
        walked(given.servers).flatMap((server) => (isDict(server) ? addressIn(own(server, 'address')) : [])),
    }),
  );
}

const bindsOf = (read: Reading, replacing: Replacing): string[] =>
  frontendsOf(read, replacing).flatMap(({ binds }) => binds);

const haproxy = (replacing: Replacing): Recipes<'loadBalancer'> => ({
  binds: {
    why: "the API's port and the additional frontends, where they listen on every address",
    make: (read) => bindsOf(read, replacing).filter((bind) => /^\*./.test(bind)),
  },
  allBinds: {
    why: "the statistics page's port, the API's, and the additional frontends",
    make: (read) => [STATISTICS, ...bindsOf(read, replacing)],
  },
  servers: {
    why: "each master's common.ip with the API's port, and the additional backends' servers",
    make: (read) => {
      const backends = backendsOf(read, replacing);
      return () => backends.flatMap(({ servers }) => servers());
    },
  },
  routes: {
    why: "the servers of each frontend's default backend",
    make: (read) => {
      const [frontends, backends] = [frontendsOf(read, replacing), backendsOf(read, replacing)];
      const serversOf = (wanted: string): string[] => [
        ...(backends.find(({ name }) => name === wanted)?.servers() ?? []),
      ];
      return () =>
        Object.fromEntries(frontends.flatMap(({ binds, backend }) => binds.map((bind) => [bind, serversOf(backend)])));
    },
  },
});

export function balancing(replacing: Replacing): Step {
  const place = { at: 'roles/openshift_loadbalancer/tasks/main.yml', task: 'Configure haproxy' };
  return writing('write load balancer config', place, loadBalancers, toEach('loadBalancer', haproxy(replacing)));
}

export const writeLoadBalancers = balancing((read, variable) => read.variable(variable));
