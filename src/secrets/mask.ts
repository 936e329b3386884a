/** Masks secrets in what the commands show. docs/secrets.md lists the forms. */

import once from 'lodash/once.js';
import { memo } from '../support/memo.ts';
import { aliasesOf, carriedSecrets, type Sources } from './carried.ts';
import { decryptedIn, isUsualWord } from './decrypted.ts';
import { finderOf } from './finder.ts';
import { isSecretName } from './names.ts';
import { type Redact, redactor } from './redact.ts';
import { splitCredentials } from './split-credentials.ts';

export { isSecretName } from './names.ts';
export { wordsInTemplates } from './references.ts';
export { withoutCredentials } from './urls.ts';

export const MASK = '********';

/** Gives a copy of some data that is safe to show. */
export type Mask = Redact;

const replace = (): string => MASK;

/** What a setup's inventory adds to the secrets that can be told without one. */
export const secretsOf = memo((sources: Sources) => {
  const { inventory } = sources;
  const [aliases, vault] = [aliasesOf(sources), decryptedIn(inventory)];
  const soundsSecret = (name: string): boolean =>
    aliases.has(name) || (isSecretName(name) && !inventory.has(name) && !inventory.groups.has(name));
  const holdsSecret = (name: string): boolean => soundsSecret(name) || vault?.names.has(name) === true;
  // A name of one word may be a key of the report itself.
  const isSecret = (name: string): boolean => (name.includes('_') ? holdsSecret(name) : soundsSecret(name));
  const carried = [...carriedSecrets(sources, holdsSecret, redactor({ replace, isSecret }))];
  const known = [
    ...carried.filter((text) => !vault?.common.has(text)),
    ...(vault?.texts ?? []),
    ...splitCredentials(inventory),
  ];
  const find = finderOf(new Set(known));
  if (!vault) return { isSecret, findKnown: find };
  return { isSecret, findKnown: (text: string) => [...find(text), ...vault.findWords(text)], isOwnKey: isUsualWord };
});

/** Masks secrets by their names and shapes, and wherever the inventory's templates carry them. */
export const maskerOf = memo((sources: Sources): Mask => {
  // Finding them takes a look at every host, and a command does not use each mask that it is given.
  const mask = once(() => redactor({ replace, ...secretsOf(sources) }));
  return (data, path) => mask()(data, path);
});

/** For text that comes before any inventory has been read. */
export const maskPlain: Mask = redactor({ replace });
