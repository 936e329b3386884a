import type { Behaviours } from '../../../builds/behaviours.ts';
import { all, nodes } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { basePackageParts, prerequisiteParts } from '../parts/hosts.ts';
import { writeContainerRuntimes } from '../written/index.ts';
import { initialise } from './initialise.ts';

export function prerequisites(does: Behaviours): Steps {
  return [
    ...initialise({ skipsVersion: true, basePackages: basePackageParts(does, all) }),
    ...prerequisiteParts(does, all),
    ...writeContainerRuntimes(does, nodes),
  ];
}
