/** The config file, which holds the waivers. */
import * as z from 'zod/mini';
import { YamlDocument } from '../ansible/python/yaml/document.ts';
import type { Plugin } from '../contract/plugin.ts';
import { requireFindingId } from '../invariants/findings.ts';
import type { Waiver } from '../invariants/waivers.ts';
import type { Location } from '../support/errors.ts';
import { type Path, strict, validated } from '../support/validation.ts';

const text = z.string().check(z.regex(/\S/, 'is empty.'));
const texts = z.union([text, z.array(text).check(z.minLength(1, 'is empty.'))], 'must be a name or a list of names.');

export const waiversSchema = z.array(
  strict({
    finding: z.optional(text),
    cause: z.optional(text),
    host: z.optional(texts),
    variable: z.optional(texts),
    reason: text,
  }).check(
    z.refine(
      ({ finding, host, variable }) => (finding ?? host ?? variable) !== undefined,
      'would waive everything. Give it a finding, a host or a variable.',
    ),
  ),
);

const configSchema = z.nullable(strict({ waivers: z.optional(z.nullable(waiversSchema)) }));

export function waiversIn(source: string, file: string, plugins?: readonly Plugin[]): Waiver[] {
  const document = new YamlDocument(source, file);
  const locate = (path: Path): Location => ({ file, line: document.lineNear(path) });
  const config = validated(configSchema, document.strictValue(file), 'the config file', locate);
  return (config?.waivers ?? []).map((waiver, index) => {
    if (waiver.finding) requireFindingId(waiver.finding, plugins, locate(['waivers', index, 'finding']));
    return { ...waiver, ...locate(['waivers', index]) };
  });
}
