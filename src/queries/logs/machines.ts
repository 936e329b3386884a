/** What a log shows of the machines of an inventory. */
import isEmpty from 'lodash/isEmpty.js';
import omit from 'lodash/omit.js';
import omitBy from 'lodash/omitBy.js';
import pickBy from 'lodash/pickBy.js';
import type { Inventory } from '../../ansible/inventory/inventory.ts';
import type { Dict } from '../../ansible/python/value.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import { NAME_OVERRIDE } from '../../contract/openshift.ts';
import type { Setup } from '../../contract/setup.ts';
import { loggedMachine } from '../../load/logs/logged-machine.ts';
import type { LoggedRun } from '../../load/logs/run.ts';
import { HostIndex } from '../../load/machines/host-index.ts';
import { groupBy } from '../../support/group-by.ts';
import { shortName } from '../../support/network.ts';
import { hostFinder } from './hosts.ts';
import type { Reading, Taken } from './reading.ts';

interface Sighting {
  readonly host: string;
  readonly machine: MachineSpec;
  /** Where in the log it shows. */
  readonly from: string;
}

const FEEDERS = {
  hostname: [NAME_OVERRIDE, 'openshift_hostname'],
  public_hostname: ['openshift_public_hostname'],
  ip: ['openshift_ip'],
  public_ip: ['openshift_public_ip'],
  sdn_mtu: ['openshift_node_sdn_mtu'],
};

/** With any of these, a node's name need not be its host's own. */
const RENAMERS = [...FEEDERS.hostname, 'openshift_cloudprovider_kind'];

/** A fact that a variable has set says nothing of the machine. */
function setByVariables(inventory: Inventory, host: string): Dict {
  const values = Object.entries(FEEDERS).map(([fact, variables]) => [
    fact,
    variables.map((name) => inventory.definition(host, name)?.value).find(Boolean),
  ]);
  return pickBy(Object.fromEntries(values));
}

function fromFacts({ described }: LoggedRun, inventory: Inventory): Sighting[] {
  const find = hostFinder(inventory.hosts, (host) => [host]);
  return described.flatMap(({ name, evidence }) => {
    const host = inventory.has(name) ? name : find(name);
    if (host === undefined) return [];
    const given = { ...setByVariables(inventory, host), ...evidence.given };
    return [{ host, machine: loggedMachine({ ...evidence, given }), from: 'the facts that the installer printed' }];
  });
}

function fromSetup({ gathered }: LoggedRun, inventory: Inventory): Sighting[] {
  const index = gathered.length > 0 ? new HostIndex(inventory) : undefined;
  return gathered.flatMap(({ target, machine }) => {
    const host = index?.sureHost({ names: [target, machine.fqdn ?? machine.hostname ?? target] });
    return host === undefined ? [] : { host, machine, from: 'the facts that Ansible gathered' };
  });
}

/** The host that each name belongs to, unless the log has two for it, as requests of an earlier try make it. */
function owned(names: readonly string[], find: (name: string) => string | undefined): [string, string][] {
  return [...groupBy([...new Set(names)], find)].flatMap(([host, [name, other]]): [string, string][] =>
    host !== undefined && name !== undefined && other === undefined ? [[host, name]] : [],
  );
}

/** The surest come last. */
function sightingsIn(log: LoggedRun, inventory: Inventory): Sighting[] {
  const asked = log.failures.flatMap(({ hosts, symptoms }) => (hosts.length === 1 ? [{ hosts, ...symptoms }] : []));
  const awaitedOn = (host: string): string[] =>
    asked.flatMap(({ hosts, awaited }) => (hosts[0] === host ? awaited : []));
  const plain = inventory.hosts.filter((host) => !RENAMERS.some((name) => inventory.definition(host, name)?.value));
  const find = hostFinder(plain, (host) => [host, log.hostnames.get(host), ...awaitedOn(host)]);
  const qualified = log.failures.flatMap(({ symptoms }) => [...symptoms.awaited, ...symptoms.nodes]);
  const gathered = fromSetup(log, inventory);
  const seen = (pairs: Iterable<[string, string]>, key: keyof MachineSpec, from: string): Sighting[] =>
    [...pairs]
      .filter(([host]) => inventory.has(host))
      .map(([host, value]) => ({ host, machine: { [key]: value }, from }));
  return [
    // Its full name is only a reverse lookup, but what else it shows is sure.
    ...gathered,
    ...seen(
      owned(
        qualified.filter((name) => name !== shortName(name)),
        find,
      ),
      'fqdn',
      'the name that the installer asked for',
    ),
    ...seen(owned(log.kubelets, find), 'hostname', "the kubelet's name in a pod or a certificate request"),
    ...seen(log.hostnames, 'hostname', "the node's journal"),
    ...seen(log.versions, 'installedVersion', 'the version that the installer found'),
    ...gathered.map((one) => ({ ...one, machine: omit(one.machine, 'fqdn') })),
    ...fromFacts(log, inventory),
  ];
}

/** What is given of a machine holds, and the log adds the rest. */
export function withLoggedMachines(setup: Setup, log: LoggedRun): Pick<Reading, 'setup' | 'taken'> {
  const [machines, taken] = [new Map(setup.machines), new Map<string, Taken>()];
  for (const { host, machine, from } of sightingsIn(log, setup.inventory)) {
    const given = setup.machines.get(host) ?? {};
    // Whoever gives a hostname and no facts has said what the full name is too.
    const added: MachineSpec = omitBy(
      machine,
      (_, key) => key in given || (key === 'fqdn' && 'hostname' in given && !given.facts),
    );
    if (isEmpty(added)) continue;
    // As anywhere else, the inventory's name stands for a full name that is not known.
    const isShort = added.hostname === shortName(host) && added.hostname !== host;
    machines.set(host, { ...(isShort && { fqdn: host }), ...machines.get(host), ...added });
    for (const [what, value] of Object.entries(added))
      if (typeof value !== 'object') taken.set(`${host} ${what}`, { what, host, value: String(value), from });
  }
  return { setup: { ...setup, machines }, taken: [...taken.values()] };
}
