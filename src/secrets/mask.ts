/** Masks secrets in what the commands show. docs/secrets.md lists the forms. */

import { memo } from '../support/memo.ts';
import { aliasesOf, carriedSecrets, type Sources } from './carried.ts';
import { finderOf } from './finder.ts';
import { isSecretName } from './names.ts';
import { type Redact, redactor } from './redact.ts';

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
  const aliases = aliasesOf(sources);
  const isSecret = (name: string): boolean =>
    aliases.has(name) || (isSecretName(name) && !inventory.has(name) && !inventory.groups.has(name));
  return { isSecret, findKnown: finderOf(carriedSecrets(sources, isSecret, redactor({ replace, isSecret }))) };
});

/** Masks secrets by their names and shapes, and wherever the inventory's templates carry them. */
export const maskerOf = memo((sources: Sources): Mask => redactor({ replace, ...secretsOf(sources) }));

/** For text that comes before any inventory has been read. */
export const maskPlain: Mask = redactor({ replace });
