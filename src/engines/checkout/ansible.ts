/** Finds the user's Ansible, and the Python that it runs on. */

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import pick from 'lodash/pick.js';
import type { AnsibleVersion } from '../../ansible/versions.ts';
import { InputError } from '../../support/errors.ts';

/** conda-forge's Ansible wants OpenStack's libraries, which do not always solve. By its address, it comes alone. */
export const SETUP_COMMAND =
  "micromamba create -y -p ./ansible-env -c conda-forge python=2.7 'jinja2<2.11' pyyaml ipaddress pyopenssl setuptools" +
  ` && micromamba install -y -p ./ansible-env $(micromamba search -c conda-forge ansible=2.6.5=py27_0 | awk '$1 == "URL" {print $2}')`;

/** The build copies the adaptor next to the bundles. */
const ADAPTOR = fileURLToPath(new URL('./adaptor/main.py', import.meta.url));
const PROBE_MILLISECONDS = 30_000;

export interface Ansible {
  /** As in `2.6.5`. */
  readonly version: string;
  /** The program and arguments that start the adaptor. */
  readonly command: readonly [string, ...string[]];
  readonly env: NodeJS.ProcessEnv;
}

/** The version of each Python package, or null where it is missing. */
export type Packages = Readonly<Record<string, string | null>>;

function unusable(cause: string): InputError {
  return new InputError(
    `${cause} Running a checkout needs Ansible 2.6 to 2.9. Make one with this command, and pass --ansible-playbook ansible-env/bin/ansible-playbook: ${SETUP_COMMAND}`,
  );
}

function locate(name: string, path = ''): string | undefined {
  const candidates = name.includes('/') ? [name] : path.split(delimiter).map((folder) => join(folder, name));
  const found = candidates.find((file) => existsSync(file) && statSync(file).isFile());
  return found && resolve(found);
}

/** The one that the script's first line names. A wrapper in shell, as pyenv and conda write, has its Python beside it. */
function pythonOf(script: string, path: string | undefined): string | undefined {
  const [, firstLine = ''] = /^#!(.*)/.exec(readFileSync(script, 'latin1')) ?? [];
  const named = firstLine.split(/\s+/).find((word) => /^(platform-)?python/.test(basename(word)));
  const beside = (name: string): string | undefined => locate(join(dirname(realpathSync(script)), name));
  if (named?.includes('/')) return locate(named);
  return beside(named ?? 'python') ?? (named && locate(named, path));
}

/** Why these packages will not do, if they will not. */
export function unfitness(packages: Packages): string | undefined {
  const { ansible, jinja2 } = packages;
  if (ansible && !/^2\.[6-9]\./.test(ansible)) return `is Ansible ${ansible}`;
  const missing = Object.keys(packages).find((name) => packages[name] === null);
  if (missing) return `runs on a Python that lacks ${missing}`;
  if (!/^(2\.|3\.0\.)/.test(jinja2 ?? '')) return `has Jinja2 ${jinja2}, under which its filters do not load`;
  return undefined;
}

/** Of a fit Ansible's full version, as in `2.6.5`. */
export function seriesOf(version: string): AnsibleVersion {
  return version.split('.', 2).join('.') as AnsibleVersion;
}

/** `given` is the value of `--ansible-playbook`. */
export function findAnsible(given?: string, environment: NodeJS.ProcessEnv = process.env): Ansible {
  const name = given ?? (environment.FACTSIM_ANSIBLE_PLAYBOOK || 'ansible-playbook');
  const script = locate(name, environment.PATH);
  if (!script) throw unusable(name.includes('/') ? `there is no file ${name}.` : `there is no ${name} on the PATH.`);
  const python = pythonOf(script, environment.PATH);
  if (!python) throw unusable(`the Python of ${script} cannot be found.`);
  // Just what Python needs to find its packages. None of Ansible's own settings get through.
  const needed = ['PATH', 'HOME', 'TMPDIR', 'PYTHONPATH', 'PYTHONUSERBASE', 'PYENV_VERSION', 'LD_LIBRARY_PATH'];
  const env = { ...pick(environment, needed), LC_ALL: 'C.UTF-8', PYTHONHASHSEED: '0' };
  const options = { env, encoding: 'utf8', timeout: PROBE_MILLISECONDS } as const;
  const { status, stdout } = spawnSync(python, ['-B', ADAPTOR], options);
  if (status !== 0) throw unusable(`${python}, the Python of ${script}, does not run.`);
  const packages: Packages = JSON.parse(stdout);
  const fault = unfitness(packages);
  if (fault) throw unusable(`${script} ${fault}.`);
  return { version: packages.ansible as string, command: [python, '-B', ADAPTOR], env };
}
