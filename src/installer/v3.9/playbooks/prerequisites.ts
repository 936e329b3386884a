import type { Behaviours } from '../../../builds/behaviours.ts';
import { basePackages } from '../../parts/initialisation.ts';
import { all, nodes } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { prerequisiteParts } from '../parts/prerequisites.ts';
import { writeContainerRuntimes } from '../written/index.ts';
import { initialise } from './initialise.ts';

export function prerequisites(does: Behaviours): Steps {
  return [
    ...initialise({ skipsVersion: true, basePackages: [basePackages(all)] }),
    ...prerequisiteParts(),
    ...writeContainerRuntimes(does, nodes),
  ];
}
