/** The format of `ansible-vault`, versions 1.1 and 1.2: AES-256 in counter mode, with an HMAC. */
import { readFileSync } from 'node:fs';
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import { type Decrypt, Vault } from '../ansible/inventory/vault.ts';
import { InputError, type Location } from '../support/errors.ts';
import { checkLimit } from '../support/limits.ts';
import { diskFiles, explained, type StreamingTree } from './disk.ts';

const HEADER = /^\$ANSIBLE_VAULT;1\.[12];AES256(?:;(\S+))?(?=\s|$)/;
const HEX = /^(?:[\da-f]{2})+$/i;
const ITERATIONS = 10_000;
const [KEY_BYTES, COUNTER_BYTES] = [32, 16];

export type Passwords = readonly Uint8Array[];

interface Sealed {
  readonly salt: Buffer;
  readonly signature: Buffer;
  readonly cipherText: Buffer;
}

function sealedIn(body: string, location: Location): Sealed {
  const parts = HEX.test(body) ? Buffer.from(body, 'hex').toString('latin1').split('\n') : [];
  if (parts.length !== 3 || !parts.every((part) => HEX.test(part)))
    throw new InputError('this encrypted text is damaged or cut short; copy it again.', location);
  const [salt, signature, cipherText] = parts.map((part) => Buffer.from(part, 'hex')) as [Buffer, Buffer, Buffer];
  return { salt, signature, cipherText };
}

/** Undefined if the password is wrong. */
function openedWith(password: Uint8Array, { salt, signature, cipherText }: Sealed): string | undefined {
  // Loaded only now, as most inventories have no vault.
  const { createDecipheriv, createHmac, pbkdf2Sync } = process.getBuiltinModule('node:crypto');
  const keys = pbkdf2Sync(password, salt, ITERATIONS, 2 * KEY_BYTES + COUNTER_BYTES, 'sha256');
  const [cipherKey, signingKey, counter] = [0, 1, 2].map((n) => keys.subarray(n * KEY_BYTES, (n + 1) * KEY_BYTES)) as [
    Buffer,
    Buffer,
    Buffer,
  ];
  if (!createHmac('sha256', signingKey).update(cipherText).digest().equals(signature)) return undefined;
  const padded = createDecipheriv('aes-256-ctr', cipherKey, counter).update(cipherText);
  return padded.subarray(0, padded.length - (padded.at(-1) ?? 0)).toString();
}

/** As Ansible reads it: bytes, without the white space around them. */
function passwordIn(file: string): Buffer {
  const bytes = explained(file, () => readFileSync(file, 'latin1'));
  checkLimit('fileBytes', bytes.length, { file });
  if (/^#! *\//.test(bytes) || bytes.startsWith('\x7fELF'))
    throw new InputError(`this is a program, and none is run. Pass its output, as in <(${file}).`, { file });
  const password = bytes.replace(/^[ \t-\r]+/, '').replace(/(?<![ \t-\r])[ \t-\r]+$/, '');
  if (password === '') throw new InputError('this holds no password.', { file });
  return Buffer.from(password, 'latin1');
}

export function passwordsIn(files: string | readonly string[] = []): Passwords {
  return [files].flat().map(passwordIn);
}

function wrongPassword(passwords: Passwords, label: string | undefined, location: Location): InputError {
  const hasMark = passwords.some((password) => /^(?:efbbbf|fffe)/.test(Buffer.from(password).toString('hex')));
  const hint = hasMark ? ' The password file starts with a byte order mark; save it as UTF-8 without one.' : '';
  const which = label ? `, which has the vault id ${label}` : '';
  return new InputError(`the password does not open this${which}, or the encrypted text was changed.${hint}`, location);
}

/** `usual` has the passwords that Ansible would find by itself. Only one that was given is expected to fit. */
function decrypting(given: Passwords, usual: () => Passwords): Decrypt {
  const passwords = once(() => [...given, ...usual()]);
  return memoize((text: string, location: Location): string | undefined => {
    const header = HEADER.exec(text.trim());
    const body = text.trim().slice(header?.[0].length).replace(/\s/g, '');
    // A table that init wrote has the header alone, in place of a value.
    if (passwords().length === 0 || body === '') return undefined;
    if (!header)
      throw new InputError('this is no vault of version 1.1 or 1.2, which Ansible has written since 1.5.', location);
    const sealed = sealedIn(body, location);
    for (const password of passwords()) {
      const plain = openedWith(password, sealed);
      if (plain !== undefined) return plain;
    }
    // A single value with an id of its own may be another team's, and the run may do without it.
    if (given.length === 0 || (header[1] && location.line)) return undefined;
    throw wrongPassword(given, header[1], location);
  });
}

/** The files on disk, with a vault that those passwords open. */
export function withPasswords(given: Passwords, usual: () => Passwords = () => []): StreamingTree {
  return { ...diskFiles, vault: new Vault(decrypting(given, usual)) };
}
