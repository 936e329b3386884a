/** What `ansible-vault` has encrypted: whole files, and single values. */
import { InputError, type Location } from '../../support/errors.ts';
import { mapLeaves, type PyObject, someLeaf, textOf } from '../python/objects.ts';
import { numberOf } from '../python/value.ts';
import { Unsafe, Vaulted } from '../python/yaml/tagged.ts';
import { type Definition, define } from './definition.ts';

export const NEEDS_PASSWORD = 'pass its password with --vault-password-file';

export function isEncrypted(text: string): boolean {
  return text.startsWith('$ANSIBLE_VAULT');
}

/** Undefined where the text is to stay encrypted. */
export type Decrypt = (text: string, location: Location) => string | undefined;

/** It remembers which files it has opened, so that all that comes out of them is known for a secret. */
export class Vault {
  readonly #decrypt: Decrypt;
  readonly #files = new Set<string>();
  readonly #definitions = new WeakMap<Definition, Definition>();

  constructor(decrypt: Decrypt) {
    this.#decrypt = decrypt;
  }

  /** Any other text is given back as it is. */
  openFile(text: string, file: string): string {
    const plain = isEncrypted(text) ? this.#decrypt(text, { file }) : undefined;
    if (plain !== undefined) this.#files.add(file);
    return plain ?? text;
  }

  /** A complaint may quote the text that it is about. */
  withoutText<Thrown>(error: Thrown): Thrown {
    if (!(error instanceof InputError && error.location && this.#files.has(error.location.file))) return error;
    const cause = 'Ansible misreads this part of the decrypted text, or cannot read it';
    const { message } = new InputError(`${cause}; to see why, pass a decrypted copy`, error.location);
    return Object.assign(error, { message, stack: message });
  }

  /** The definition with its `!vault` values opened, and with all that was encrypted of it under `decrypted`. */
  opened(definition: Definition): Definition {
    if (definition.constant && !this.#files.has(definition.file)) return definition;
    const known = this.#definitions.get(definition) ?? this.#open(definition);
    this.#definitions.set(definition, known).set(known, known);
    return known;
  }

  #open(definition: Definition): Definition {
    const { name, object, owner, file, line, typed } = definition;
    const [isWhole, decrypted] = [this.#files.has(file), [] as string[]];
    const isVaulted = someLeaf(object, (leaf) => leaf instanceof Vaulted);
    if (!isWhole && !isVaulted) return definition;
    const plain = mapLeaves(object, (leaf): PyObject => {
      const opened = leaf instanceof Vaulted ? this.#decrypt(leaf.plain(), { file, line }) : undefined;
      const given = leaf instanceof Unsafe ? leaf.plain() : (textOf(leaf) ?? numberOf(leaf)?.toString());
      const text = opened ?? (isWhole ? given : undefined);
      if (text !== undefined) decrypted.push(text);
      // Ansible never takes a decrypted value for a template.
      return opened === undefined ? leaf : new Unsafe(opened);
    });
    if (!isWhole && decrypted.length === 0) return definition;
    return { ...(isVaulted ? define(name, plain, owner, definition, typed) : definition), decrypted };
  }
}

/** Reads a file that may be encrypted as a whole. It still is so if no password opens it. */
export function readingOpened<Data>(
  text: string,
  file: string,
  vault: Vault | undefined,
  read: (text: string) => Data,
): Data {
  try {
    return read(vault?.openFile(text, file) ?? text);
  } catch (error) {
    throw vault ? vault.withoutText(error) : error;
  }
}
