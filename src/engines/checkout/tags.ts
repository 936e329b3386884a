/** Checkouts from the tags of a git repository. */
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '../../support/errors.ts';
import { type Checkout, checkoutAt } from './checkout.ts';

const execute = promisify(execFile);

/** The older lines keep their plugins at the top, and link to them. */
const FOLDERS = ['playbooks', 'roles', 'filter_plugins', 'lookup_plugins', 'callback_plugins', 'library'];

/** Unpacks upstream's tag of a build for as long as `use` takes. */
export async function withTag<T>(
  repository: string,
  build: string,
  use: (checkout: Checkout) => Promise<T>,
): Promise<T> {
  const tag = `openshift-ansible-${build}`;
  const ref = `refs/tags/${tag}`;
  const git = (...args: string[]): Promise<{ stdout: string }> => execute('git', ['-C', repository, ...args]);
  const folder = mkdtempSync(join(tmpdir(), 'factsim-'));
  const archive = join(folder, 'tag.tar');
  const cleanUp = (): void => rmSync(folder, { recursive: true, force: true });
  process.setMaxListeners(process.getMaxListeners() + 1).once('exit', cleanUp);
  try {
    await git('ls-tree', '--name-only', ref, ...FOLDERS)
      .then(({ stdout }) => git('archive', '-o', archive, ref, ...stdout.split('\n').filter(Boolean)))
      .catch((error: Error & { stderr?: string }) => {
        const cause = error.stderr?.trim() || error.message;
        throw new InputError(`this is no checkout of ${build}, and git cannot unpack its tag ${tag}: ${cause}`, {
          file: repository,
        });
      });
    await execute('tar', ['-xf', archive, '-C', folder]);
    return await use(checkoutAt(folder, build));
  } finally {
    process.off('exit', cleanUp).setMaxListeners(process.getMaxListeners() - 1);
    cleanUp();
  }
}
