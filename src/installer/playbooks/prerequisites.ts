import type { Behaviours } from '../../builds/behaviours.ts';
import { nameOverrideParts, prerequisiteParts } from '../parts/prerequisites.ts';
import { all, nodes } from '../runtime/hosts.ts';
import type { Hosts, Steps } from '../runtime/run.ts';
import { writeContainerRuntimes } from '../written/no-proxy.ts';
import { writeRegistrySettings } from '../written/registries.ts';
import { initialise, type Reach } from './initialise.ts';

/** An etcd scale-up gives a container runtime to none of the hosts that it adds. */
export function prerequisites(
  does: Behaviours,
  reach: Reach = {},
  runsContainers: Hosts = reach.added ?? nodes,
): Steps {
  return [
    ...nameOverrideParts(does, reach.added),
    ...initialise(does, true, { ...reach, prepares: reach.added ?? all, checksNodes: nodes }),
    ...prerequisiteParts(reach.added, runsContainers),
    ...writeContainerRuntimes(runsContainers),
    ...writeRegistrySettings(runsContainers),
  ];
}
