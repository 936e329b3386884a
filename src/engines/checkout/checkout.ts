/** A tree of the installer: a checkout, or the folder that its RPM installs. */

import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { lineOf } from '../../builds/released.ts';
import { compareTags } from '../../builds/rpm-order.ts';
import type { KubeletFiles } from '../../contract/result.ts';
import type { Playbook } from '../../contract/setup.ts';
import { REGISTRY } from '../../installer/playbooks/registry.ts';
import { InputError } from '../../support/errors.ts';

const SPEC_FILE = 'openshift-ansible.spec';

/** Older playbooks were written for an Ansible so unlike 2.6 that their failures would say nothing of a case. */
const FIRST_LINE_THAT_RUNS = '3.6';

export interface Checkout {
  /** With its links followed. */
  readonly root: string;
  /** As in `3.11.146-1`. A fork's need not be one of upstream's. */
  readonly build: string;
}

export function isCheckout(path: string): boolean {
  return ['playbooks', 'roles'].every((folder) => existsSync(join(path, folder)));
}

/** The build that a tree's spec file states, if it has one. */
export function statedBuild(path: string): string | undefined {
  const file = join(path, SPEC_FILE);
  if (!existsSync(file)) return undefined;
  const spec = readFileSync(file, 'utf8');
  const [version, release] = ['Version', 'Release'].map(
    (field) => new RegExp(`^${field}:\\s*(\\d+(?:\\.\\d+)*)`, 'im').exec(spec)?.[1],
  );
  return version && release && `${version}-${release}`;
}

/** `build` overrides the spec file's. */
export function checkoutAt(path: string, build = statedBuild(path)): Checkout {
  if (!isCheckout(path)) {
    const cause = existsSync(path) ? 'this lacks the folders playbooks and roles' : 'no such folder';
    throw new InputError(`${cause}; give the root of a checkout of openshift-ansible.`, { file: path });
  }
  if (build === undefined) {
    const way = 'pass --build, which `rpm -q openshift-ansible` prints for the folder of an RPM';
    throw new InputError(`no ${SPEC_FILE} here states the build; ${way}.`, { file: path });
  }
  return { root: realpathSync(path), build };
}

/** Up to 3.7 the entry points lay in a folder of their own, for hosts that the user brings. */
function olderPlaceOf(file: string): string {
  return file.replace('deploy_cluster', 'config').replace('playbooks/', 'playbooks/byo/');
}

/** From the checkout's root. */
export function playbookFile({ root, build }: Checkout, playbook: Playbook): string {
  if (compareTags(lineOf(build), FIRST_LINE_THAT_RUNS) < 0) {
    const way = 'Without --installer, check holds it to the invariants that need no model';
    throw new InputError(
      `the playbooks of ${build} cannot be run, as only those from ${FIRST_LINE_THAT_RUNS} on can. ${way}.`,
    );
  }
  const file = REGISTRY[playbook].file(lineOf(build));
  const found = [file, olderPlaceOf(file)].find((place) => existsSync(join(root, place)));
  if (found) return found;
  throw new InputError(`the checkout of ${build} has no ${file}, so it cannot run ${playbook}.`);
}

/** How the sync daemon set treats a node's name. It runs in the cluster, so only its script can tell. */
export function syncOf({ root }: Checkout): KubeletFiles['sync'] {
  const file = join(root, 'roles/openshift_node_group/files/sync.yaml');
  if (!existsSync(file)) return undefined;
  return readFileSync(file, 'utf8').includes('KUBELET_HOSTNAME_OVERRIDE') ? 'with-override' : 'plain';
}
