/** Filters that take a regular expression. */

import { raise } from '../../python/errors.ts';
import { boundedReplace } from '../../python/format.ts';
import { Bytes, type PyObject, Tuple } from '../../python/objects.ts';
import { groupOf, substitution } from '../../python/regex.ts';
import { since } from '../dialect.ts';
import { withRegex } from '../matching.ts';
import { outputOf } from '../runtime.ts';
import { type Builtin, table, takes, textArgument } from '../signature.ts';

/** Part of `subject`, as the same kind of string. */
const partOf = (subject: PyObject, text: string) => (subject instanceof Bytes ? new Bytes(text) : text);

const SPECIAL = table({ python: /[^A-Za-z0-9]/gu, posix_basic: /[$*.[\\\]^]/g });

function escaped(value: PyObject, kind: PyObject = 'python'): string {
  const special = SPECIAL.get(textArgument(kind)) ?? raise('regex_escape knows python and posix_basic alone');
  return textArgument(value).replace(special, '\\$&');
}

export const PATTERN_FILTERS: Record<string, Builtin> = {
  regex_escape: since('escapesForPosix', takes('re_type', escaped), takes('', escaped)),
  regex_replace: takes('pattern replacement ignorecase', (value, pattern = '', replacement = '', ignorecase) =>
    withRegex(pattern, { ignorecase }, (regex) => {
      let previousEnd = -1;
      return boundedReplace(outputOf(value), regex, (match) => {
        // Python 2 skips an empty match that touches the one before.
        const isSkipped = match[0] === '' && match.index === previousEnd;
        previousEnd = match.index + match[0].length;
        return isSkipped ? '' : substitution(textArgument(replacement), match);
      });
    }),
  ),
  regex_findall: takes('regex multiline ignorecase', (value, pattern, multiline, ignorecase) =>
    withRegex(pattern, { ignorecase, multiline }, (regex) =>
      Array.from(textArgument(value).matchAll(regex), ([whole, ...groups]) => {
        const parts = groups.map((group = '') => partOf(value, group));
        return parts.length > 1 ? new Tuple(parts) : (parts[0] ?? partOf(value, whole));
      }),
    ),
  ),
  regex_search(value, [pattern, ...wanted], keywords) {
    const references = wanted.map(
      (item) => /^\\(?:g<)?(\w+)/.exec(textArgument(item))?.[1] ?? raise('a group is written \\1 or \\g<name>'),
    );
    const match = withRegex(pattern, Object.fromEntries(keywords), (regex) => regex.exec(textArgument(value)));
    if (!match || references.length === 0) return match && partOf(value, match[0]);
    return references
      .map((reference) => groupOf(match, reference))
      .map((text) => (text === null ? null : partOf(value, text)));
  },
};
