/** `group_vars` and `host_vars`. */
import { extname } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { checkLimit } from '../../support/limits.ts';
import { PyDict, truth } from '../python/objects.ts';
import { type Definition, defineParsed } from './definition.ts';
import { type FileTree, kindOfListed, pathIn } from './files.ts';
import type { VariableLayer } from './inventory.ts';
import type { Slip } from './slips.ts';
import { isEncrypted, readingOpened } from './vault.ts';
import { loadData } from './yaml.ts';

/** In the order in which Ansible tries them. */
export const YAML_EXTENSIONS = ['', '.yml', '.yaml', '.json'];

export function parseVariables(text: string, file: string, owner: string, slips?: Slip[]): Definition[] {
  const data = loadData(text, file, slips);
  if (data instanceof PyDict) return defineParsed(data, owner, file);
  if (!truth(data)) return [];
  throw new InputError('Ansible needs a YAML mapping here (`name: value`, not `name=value`)', { file, line: 1 });
}

function filesAt(path: string, files: FileTree, depth = 0): string[] {
  if (kindOfListed(path, files) === 'file') return [path];
  checkLimit('nesting', depth, { file: path });
  return files.list(path).flatMap((name) => {
    const inner = pathIn(path, name);
    const extensions = files.kind(inner) === 'directory' ? [''] : YAML_EXTENSIONS;
    const wanted = !name.startsWith('.') && !name.endsWith('~') && extensions.includes(extname(name));
    return wanted ? filesAt(inner, files, depth + 1) : [];
  });
}

/** Only a listing shows a link that leads nowhere, but a folder may be entered without leave to list it. */
function namesIn(folder: string, files: FileTree): string[] {
  try {
    return files.list(folder);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return ['group_vars', 'host_vars'].filter((name) => files.kind(pathIn(folder, name)));
  }
}

/** Reads a file only when a host needs it. */
function finder(
  folder: string,
  kind: 'group' | 'host',
  files: FileTree,
  encrypted: Map<string, string>,
  slips: Slip[],
) {
  const root = pathIn(folder, `${kind}_vars`);
  if (kindOfListed(root, files) === 'file') return undefined;
  const present = new Set(files.list(root));
  const found = new Map<string, Definition[]>();
  const read = (file: string, owner: string) =>
    readingOpened(files.read(file), file, files.vault, (text) => {
      if (!isEncrypted(text)) return parseVariables(text, file, owner, slips);
      encrypted.set(owner, file);
      return [];
    });
  return (name: string) => {
    const extension = YAML_EXTENSIONS.find((candidate) => present.has(name + candidate));
    if (extension !== undefined && !found.has(name)) {
      found.set(
        name,
        filesAt(pathIn(root, name + extension), files).flatMap((file) => read(file, `${kind} ${name}`)),
      );
    }
    return found.get(name);
  };
}

export function varsFolders(folder: string, files: FileTree): VariableLayer | undefined {
  const encrypted = new Map<string, string>();
  const slips: Slip[] = [];
  const names = namesIn(folder, files);
  const [group, host] = (['group', 'host'] as const).map((kind) =>
    names.includes(`${kind}_vars`) ? finder(folder, kind, files, encrypted, slips) : undefined,
  );
  return group || host ? { group, host, encrypted, slips } : undefined;
}
