/** Sources from which a real run may learn anything, and which cannot be read here. */
import { InputError } from '../../support/errors.ts';
import { NEEDS_PASSWORD } from './vault.ts';

const LISTING = 'save the output of `ansible-inventory --list` in a file, and pass that in its place';

const EXPLANATIONS = {
  script: `this is an inventory script, and none is run; ${LISTING}`,
  plugin: `this configures an inventory plugin, and none is run; ${LISTING}`,
  vault: `this is encrypted with ansible-vault; ${NEEDS_PASSWORD}`,
};

export class OpaqueSourceError extends InputError {
  constructor(kind: keyof typeof EXPLANATIONS, file: string) {
    super(EXPLANATIONS[kind], { file });
  }
}
