import { basePackages } from '../../parts/initialisation.ts';
import { all } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { prerequisiteParts, runsContainers } from '../parts/prerequisites.ts';
import { writeContainerRuntimes } from '../written/container-runtimes.ts';
import { initialise } from './initialise.ts';

export function prerequisites(): Steps {
  return [
    ...initialise({ skipsVersion: true, basePackages: [basePackages(all)] }),
    ...prerequisiteParts(),
    ...writeContainerRuntimes(runsContainers),
  ];
}
