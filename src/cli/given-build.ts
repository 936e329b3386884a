/** Turns whatever a command line calls a build into its tag, and says which that is. */
import { findBuild } from '../builds/build.ts';
import { type TakenBuild, takenBuild } from '../builds/known-names.ts';
import { isCheckout, statedBuild } from '../engines/checkout/checkout.ts';
import { diskFiles } from '../load/disk.ts';
import { printNote } from '../report/terminal.ts';
import { InputError } from '../support/errors.ts';

function ofCheckout(path: string): TakenBuild | undefined {
  const looksLikePath = /^[./~]/.test(path);
  if (!isCheckout(path) && !looksLikePath) return undefined;
  const tag = statedBuild(path);
  if (tag)
    return {
      tag,
      because: 'which its spec file states. That leaves out any changes since, which --installer would run',
    };
  const cause = diskFiles.kind(path) ? 'no openshift-ansible.spec here states the build' : 'no such folder';
  throw new InputError(`${cause}. Name the build as \`rpm -q openshift-ansible\` prints it.`, { file: path });
}

export function tagFor(name: string): string {
  if (/:latest$|@sha256:/.test(name))
    throw new InputError(
      `${name} does not tell the build. Run \`rpm -q openshift-ansible\` in that image, and pass what it prints.`,
    );
  if (/(?:^|\/)(?:master|main|HEAD)$|^[\da-f]{7,40}$/.test(name) && !isCheckout(name))
    throw new InputError(
      `${name} does not tell the build. Pass the checkout's path, or what \`git describe\` prints there.`,
    );
  const taken = ofCheckout(name) ?? takenBuild(name.trim());
  if (!taken) return name;
  const { tag } = findBuild(taken.tag);
  printNote(`Taking ${name} for openshift-ansible ${tag}, ${taken.because}.`);
  return tag;
}
