import type { Inventory } from '../../ansible/inventory/inventory.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import { InputError } from '../../support/errors.ts';
import { didYouMean } from '../../support/suggest.ts';

/** The host that a machine is by its other names or its address. */
function hostOf(
  name: string,
  { hostname, fqdn, ip, facts }: MachineSpec,
  hosts: readonly string[],
): string | undefined {
  const aliases = [name.toLowerCase(), hostname, fqdn, ip, facts?.ansible_fqdn];
  return (
    hosts.find((host) => aliases.includes(host) || aliases.includes(host.toLowerCase())) ??
    hosts.find((host) => host.startsWith(`${name}.`) || name.startsWith(`${host}.`) || name.endsWith(host))
  );
}

/** Machines of which none is a host of the inventory would change nothing, and the answer would rest on assumptions. */
export function requireKnownMachines(
  machines: ReadonlyMap<string, MachineSpec>,
  inventory: Pick<Inventory, 'has' | 'hosts'>,
  source: string,
): void {
  const names = [...machines.keys()];
  const name = names.find((other) => other !== 'localhost') ?? names[0];
  if (name === undefined || names.some((other) => inventory.has(other))) return;
  const host = hostOf(name, machines.get(name) ?? {}, inventory.hosts);
  const example = inventory.hosts[0] === undefined ? '' : ` The inventory has ${inventory.hosts[0]}.`;
  const near = host === undefined ? didYouMean(name, inventory.hosts) || example : ` Did you mean ${host}?`;
  const remedy =
    host !== undefined && name.endsWith(host)
      ? `Take ${name.slice(0, -host.length)} off the names; a cache adds its fact_caching_prefix.`
      : 'Name each machine as the inventory does, gather the facts with this inventory, or pass --machines HOST=PATH.';
  throw new InputError(`none of these machines, such as ${name}, is a host of the inventory.${near} ${remedy}`, {
    file: source,
  });
}
