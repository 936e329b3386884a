/** Results of the model, and what only another engine could give. */
import isPlainObject from 'lodash/isPlainObject.js';
import mapValues from 'lodash/mapValues.js';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { findingsOf } from '../../src/invariants/findings.ts';
import { loadCase } from '../../src/load/case.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { MASTER, NODE } from './cases.ts';
import { inventory } from './cli.ts';

const KNOWN = { [MASTER]: '10.0.0.5', [NODE]: '10.0.0.6' };

/** As `outcomeOf`. `more` is added to the inventory, `others` to the machines, and `alter` to each host's result. */
export function resultOf({ vars = [], master = {}, node, nodeVars = '', more = '', others, alter, ...rest } = {}) {
  const described = Object.entries({ [MASTER]: master, [NODE]: node }).filter(([, machine]) => machine);
  const machines = described.map(([hostname, machine]) => [hostname, { hostname, ip: KNOWN[hostname], ...machine }]);
  const { setup, build } = loadCase({
    build: '3.11.146',
    inventory: inventory(vars, node ? [`${NODE} ${nodeVars}`] : []) + more,
    machines: { ...Object.fromEntries(machines), ...others },
    ...rest,
  });
  const { result } = simulate(setup, build);
  return alter ? altered(result, alter) : result;
}

/** Mappings are merged by key, and null takes a part away. What the model works out lazily is still read from it. */
function changed(whole, change) {
  if (!isPlainObject(change)) return change ?? undefined;
  const parts = { ...whole, ...mapValues(change, (part, key) => changed(whole?.[key], part)) };
  return new Proxy(parts, { get: (_, key) => (key in parts ? parts : whole)?.[key] });
}

function altered(result, change) {
  const copies = new Map(
    result.hosts.map((host) => [host, changed(host, { setting: (name) => host.setting(name), ...change })]),
  );
  const copy = (hosts) => hosts.map((host) => copies.get(host));
  const { masters, nodes, etcd, firstMaster } = result.groups;
  const groups = { masters: copy(masters), nodes: copy(nodes), etcd: copy(etcd), firstMaster: copies.get(firstMaster) };
  return { ...result, hosts: copy(result.hosts), groups };
}

export function findingsFor(given) {
  const result = resultOf(given);
  return findingsOf(result, clusterAfter(result));
}

/** A task that goes by `name`, in place of the model's. */
export const using = (task, meets, name, origin) => ({ effects: { nameUses: [{ task, meets, name, origin }] } });
