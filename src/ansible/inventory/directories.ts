/** Which files of a directory Ansible reads as inventories. */
import { InputError } from '../../support/errors.ts';
import { checkLimit } from '../../support/limits.ts';
import { type FileTree, kindOfListed, pathIn } from './files.ts';

const NEVER_READ = /^\.|^(?:host_vars|group_vars|vars_plugins)$/;

/** The endings that each ansible.cfg passes over. The installer's list replaces Ansible's own. */
const IGNORED_ENDINGS = {
  installer: ['secrets.py', '.pyc', '.cfg', '.crt', '.ini'],
  none: ['.pyc', '.pyo', '.swp', '.bak', '~', '.rpm', '.md', '.txt', '.rst', '.orig', '.ini', '.cfg', '.retry'],
};

/** One of those, or the endings that the user's own ansible.cfg lists. */
export type AnsibleConfig = keyof typeof IGNORED_ENDINGS | readonly string[];

const WHY_IGNORED = 'in a directory, Ansible ignores names that end in .ini, .cfg and the like';

export function isIgnored(path: string, config: AnsibleConfig): boolean {
  return (typeof config === 'string' ? IGNORED_ENDINGS[config] : config).some((ending) => path.endsWith(ending));
}

/** An ignored folder is listed, and not entered. */
export function pathsBelow(path: string, files: FileTree, config: AnsibleConfig, depth = 0): string[] {
  if (kindOfListed(path, files) === 'file') return [path];
  checkLimit('nesting', depth, { file: path });
  return files.list(path).flatMap((name) => {
    if (NEVER_READ.test(name)) return [];
    return isIgnored(name, config) ? [pathIn(path, name)] : pathsBelow(pathIn(path, name), files, config, depth + 1);
  });
}

/** What its owner may not expect of a file in a directory. */
export function surpriseIn(file: string, config: AnsibleConfig): InputError | undefined {
  if (typeof config !== 'string') return undefined;
  if (file.endsWith('.ini')) return new InputError(`this is not read: ${WHY_IGNORED}`, { file });
  if (isIgnored(file, 'installer') || !isIgnored(file, 'none')) return undefined;
  const message =
    config === 'installer'
      ? "under the installer's ansible.cfg, Ansible reads this as an inventory too; move it out if it is none"
      : "this is not read here, but it is under the installer's ansible.cfg, which --build brings in";
  return new InputError(message, { file });
}

export function nothingIn(file: string): InputError {
  return new InputError(`there is no inventory file here: ${WHY_IGNORED}; name the file itself`, { file });
}
