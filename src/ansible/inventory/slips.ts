/** What Ansible reads without a word, though hardly as it was meant. No slip holds a value, which may be a secret. */
import type { Location } from '../../support/errors.ts';

export type Slip = RepeatedKey | CommentInValue;

/** Its place is that of the later key, which wins. */
export interface RepeatedKey extends Location {
  readonly kind: 'repeated-key';
  readonly key: string;
  readonly earlierLine: number;
}

export interface CommentInValue extends Location {
  readonly kind: 'comment-in-value';
  readonly key: string;
}
