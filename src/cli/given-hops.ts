/** The chain that `--from` names. */

import type { Inventory } from '../ansible/inventory/inventory.ts';
import { around } from '../ansible/python/strings.ts';
import { type Build, findBuild, requireModel } from '../builds/build.ts';
import { type Hop, linesBetween } from '../queries/chain.ts';
import { InputError } from '../support/errors.ts';
import { tagFor } from './given-build.ts';
import type { Arguments } from './options.ts';

/** A path may hold commas too, so only one before a build's name starts a hop. */
function entriesOf(list: string): string[] {
  return list.split(
    list.includes('=') ? /,(?=[^,=]*=|\s*(?:openshift-ansible-|release-)?v?\d+\.\d+[^,/=]*(?:,|$))/ : ',',
  );
}

/** `source` names the case, whose inventory a hop without one borrows. */
export function givenHops(args: Arguments, source: string, read: (path: string, build: Build) => Inventory): Hop[] {
  return args
    .all('from')
    .flatMap(entriesOf)
    .map((entry, index) => {
      const [name, path] = around(entry, '=');
      if (name === '' || path === '') throw new InputError('--from takes BUILD or BUILD=INVENTORY for each hop.');
      const [build, playbook] = [findBuild(tagFor(name)), index === 0 ? 'install' : 'upgrade'] as const;
      // A checkout may answer for a build that the model lacks.
      if (!args.has('installer')) requireModel(build, 'what it leaves on the machines is not known');
      return path === undefined
        ? { build, playbook, source }
        : { build, playbook, source: path, inventory: read(path, build) };
    });
}

export function requireRising(builds: readonly Build[]): void {
  for (const [index, build] of builds.slice(1).entries()) {
    const before = builds[index] as Build;
    if (linesBetween(before, build) < 0)
      throw new InputError(
        `${build.tag} cannot follow ${before.tag}. List the builds oldest first, with --build last.`,
      );
  }
}

/** Whether the hops are plainly a way up to that build, and not just an install that something else follows. */
export function leadsUpTo(hops: readonly Hop[], build: Build | undefined): boolean {
  const [first, second] = hops;
  return second !== undefined || (first !== undefined && build !== undefined && linesBetween(first.build, build) > 0);
}
