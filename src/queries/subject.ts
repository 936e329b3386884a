import { extraVarsOf } from '../ansible/inventory/extra-vars.ts';
import { type Build, findBuild } from '../builds/build.ts';
import type { Playbook, Setup } from '../contract/setup.ts';
import { ask, type Inquiry } from '../simulation/inquiry.ts';
import { InputError } from '../support/errors.ts';

/** A case that is open to any build. Its setup may depend on the build, where earlier runs lead up to it. */
export interface Subject {
  readonly playbook: Playbook;
  readonly setupFor: (build: Build) => Setup;
}

export function subjectOf(setup: Setup): Subject {
  return { playbook: setup.playbook, setupFor: () => setup };
}

/** The hosts of the `new_*` groups came after the install, and only an upgrade expects to find them done. */
function oldHosts({ playbook, inventory, limit }: Setup): Setup['limit'] {
  if (playbook.startsWith('upgrade')) return limit;
  const added = new Set(['new_masters', 'new_nodes'].flatMap((group) => inventory.groups.get(group) ?? []));
  return new Set([...(limit ?? inventory.hosts)].filter((host) => !added.has(host)));
}

/** The setup on machines that an earlier build has installed. The inventory's versions are meant for later, so it takes its own. */
export function* installedBy(earlier: string, setup: Setup): Inquiry<Setup> {
  const build = findBuild(earlier);
  const { line } = build;
  const versions = {
    openshift_release: line,
    openshift_version: line,
    openshift_image_tag: `v${line}`,
    openshift_pkg_version: `-${line}*`,
  };
  const inventory = setup.inventory.withExtraVars(extraVarsOf(versions));
  const install = yield* ask({ ...setup, inventory, playbook: 'install', registry: {}, limit: oldHosts(setup) }, build);
  if (install.failure) {
    const { message, remedy } = install.failure;
    throw new InputError(`the install with ${build.tag} is refused: ${message}. ${remedy}`, install.failure);
  }
  return { ...setup, machines: install.setupAfter.machines };
}
