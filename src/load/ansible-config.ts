/** What Ansible takes from its config file and the environment, where the command line is silent. */
import { dirname, isAbsolute, join } from 'node:path';
import { InputError, type Location } from '../support/errors.ts';
import { diskFiles } from './disk.ts';

type Environment = Readonly<Record<string, string | undefined>>;

export const CONFIG_NAME = 'ansible.cfg';

/** A setting, and what names it: a line of the config file, or an environment variable. */
export interface ConfigValue extends Location {
  readonly text: string;
}

function expanded(path: string, env: Environment): string {
  return path
    .replace(/^~(?=\/|$)/, (tilde) => env.HOME ?? tilde)
    .replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare?: string, braced?: string) => env[bare ?? braced ?? ''] ?? whole);
}

/** The first that exists counts alone. */
function usualFile(env: Environment): string | undefined {
  const named = expanded(env.ANSIBLE_CONFIG ?? '', env);
  const own = diskFiles.kind(named) === 'directory' ? join(named, CONFIG_NAME) : named;
  const places = [own, CONFIG_NAME, expanded(`~/.${CONFIG_NAME}`, env), `/etc/ansible/${CONFIG_NAME}`];
  return places.find((place) => diskFiles.kind(place) === 'file');
}

/** The section `defaults`, as Python's parser reads it. */
function defaultsIn(file: string): Map<string, ConfigValue> {
  const values = new Map<string, ConfigValue>();
  let [section, last]: (string | undefined)[] = [];
  for (const [index, raw] of diskFiles
    .read(file)
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .entries()) {
    const statement = raw.replace(/^\s*[#;].*|\s;.*/, '').trim();
    if (statement === '') continue;
    const [at, earlier] = [{ file, line: index + 1 }, values.get(last ?? '')];
    const [, heading] = /^\[([^\]]+)\]/.exec(statement) ?? [];
    const [, key, text = ''] = /^([^=:]+)[=:](.*)/.exec(statement) ?? [];
    if (/^\s/.test(raw) && last !== undefined) {
      if (earlier && section === 'defaults') values.set(last, { ...earlier, text: `${earlier.text}\n${statement}` });
    } else if (heading !== undefined) [section, last] = [heading, undefined];
    else if (key === undefined || section === undefined)
      throw new InputError('Ansible needs a [section] here, or name = value below one.', at);
    else {
      last = key.trim().toLowerCase();
      if (section === 'defaults') values.set(last, { ...at, text: text.trim().replace(/^(["'])(.*)\1$/, '$2') });
    }
  }
  return values;
}

export function listedIn({ text }: ConfigValue): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

export class AnsibleSettings {
  readonly #env: Environment;
  readonly #values: ReadonlyMap<string, ConfigValue>;

  /** By default it is the file that Ansible would find. */
  constructor(env: Environment, file = usualFile(env)) {
    this.#env = env;
    this.#values = file === undefined ? new Map() : defaultsIn(file);
  }

  /** The environment variable beats the file. */
  get(key: string, variable = `ANSIBLE_${key.toUpperCase()}`): ConfigValue | undefined {
    const text = this.#env[variable];
    const value = text ? { text, file: `$${variable}` } : this.#values.get(key);
    return value?.text ? value : undefined;
  }

  /** A relative path in the file starts from the file's folder. */
  pathsIn(value: ConfigValue): string[] {
    return listedIn(value)
      .map((path) => expanded(path, this.#env))
      .map((path) => (isAbsolute(path) || value.line === undefined ? path : join(dirname(value.file), path)));
  }
}
