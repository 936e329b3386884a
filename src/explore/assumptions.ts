import { wantsMetadata } from '../installer/facts/facts.ts';
import type { Host } from '../installer/host.ts';
import type { Run } from '../installer/run.ts';
import { isMadeUp } from '../invariants/invariant.ts';

/** Something that the answer takes for granted, and the names that it concerns. */
export interface Assumption {
  readonly about: string;
  readonly names: readonly string[];
}

const CLOUDS: readonly string[] = ['aws', 'gce', 'openstack'];

export function assumptionsOf({ groups, setup, inventory, unsetEnv, unchecked }: Run): Assumption[] {
  const hosts = (holds: (host: Host) => boolean): string[] => groups.all.filter(holds).map(({ name }) => name);
  const assumptions: Assumption[] = [
    {
      about:
        'No machine facts, so taken for a fresh host that calls itself by its inventory name, with MTU 1500 and a made-up address (or, if listed by address, a made-up name)',
      names: hosts(({ machine }) => machine.assumed.whole),
    },
    {
      about: 'No address given, so it has a made-up one',
      names: hosts(({ machine: { assumed } }) => assumed.address && !assumed.whole),
    },
    {
      about: 'No hostname given, so taken to be its FQDN or inventory name',
      names: hosts(({ machine: { assumed } }) => assumed.names && !assumed.whole),
    },
    {
      about: "This build drops openshift_ip for the host's default address, which is not known, so neither is checked",
      names: hosts((host) => host.definition('openshift_ip') !== undefined && isMadeUp(host, host.facts?.common.ip)),
    },
    {
      about: 'On a cloud, but with no metadata given, so that is taken to be out of reach',
      names: hosts(
        ({ machine, stored, does }) =>
          CLOUDS.includes(machine.platform) && !machine.metadata && wantsMetadata(stored ?? {}, does),
      ),
    },
    {
      about: 'Machine facts that belong to no host of the inventory',
      names: [...setup.machines.keys()].filter((name) => !inventory.has(name)),
    },
    { about: 'Environment variables that are read but not set', names: [...unsetEnv] },
    { about: 'Set, but with a value that cannot be known here, so taken to pass its checks', names: [...unchecked] },
    { about: 'Encrypted, so taken to set nothing that the run reads', names: inventory.encryptedFiles },
  ];
  return assumptions.filter(({ names }) => names.length > 0);
}
