/** What Ansible does around Jinja when it evaluates a variable. */

import { notModelled, raise, Unknowable } from '../python/errors.ts';
import { Bytes, mapLeaves, type PyObject, textOf } from '../python/objects.ts';
import { isAscii, strip } from '../python/strings.ts';
import { numberOf } from '../python/value.ts';
import { Unsafe, Vaulted } from '../python/yaml/tagged.ts';
import { parsedOnce, weigh } from './budget.ts';
import { inForce } from './dialect.ts';
import { requireFilter } from './filters/index.ts';
import { globalNamed } from './globals.ts';
import { asksForText, isTemplate, loneVariable } from './markers.ts';
import { parseTemplate } from './parser.ts';
import { render } from './render.ts';
import { retyped } from './result.ts';
import { Undefined } from './runtime.ts';
import { Scope, type World } from './scope.ts';
import { textArgument } from './signature.ts';
import type { Template } from './syntax.ts';

const CACHED_TEMPLATES = 1000;

/** Every host of a group evaluates the same source. */
const parsed = new Map<string, Template>();

function templateOf(source: string): Template {
  let template = parsed.get(source);
  if (!template) {
    if (parsed.size >= CACHED_TEMPLATES) parsed.clear();
    template = parseTemplate(source);
    parsed.set(source, template);
  }
  return template;
}

function rootScope(world: World): Scope {
  // Ansible evaluates the templates in a lookup's terms once more.
  const lookup: World['lookup'] = (plugin, term, options) =>
    world.lookup(plugin, textArgument(expand(term, world)), options);
  const scope: Scope = new Scope((name) => {
    const global = globalNamed(name, lookup);
    const variable = global && world.unevaluated(name) === undefined ? global : world.variable(name);
    const value = variable === undefined ? new Undefined(name) : variable;
    scope.set(name, value);
    return value;
  });
  return scope;
}

function trailingNewlines(text: string): number {
  return text.length - strip(text, '\n', 'right').length;
}

function expandText(source: string, world: World): PyObject {
  // `{{ name }}` keeps the type of a number, a boolean or None, but only if it was written as one.
  const name = loneVariable(source);
  const written = name === undefined ? undefined : world.unevaluated(name);
  if (written === null || (written !== undefined && numberOf(written) !== undefined)) return written;
  if (source.startsWith('#jinja2:')) notModelled('a #jinja2: header');
  const template = parsedOnce(source, templateOf);
  // Jinja looks for every filter before it runs anything.
  for (const filter of template.filters) requireFilter(filter);
  const output = render(template, rootScope(world));
  const text = output + '\n'.repeat(Math.max(0, trailingNewlines(source) - trailingNewlines(output)));
  return asksForText(source) ? text : weigh(retyped(text, inForce('keepsBareWords') ? undefined : world.unevaluated));
}

/** Evaluates every template in a value. */
export function expand(object: PyObject, world: World): PyObject {
  return mapLeaves(object, (leaf) => {
    if (leaf instanceof Vaulted) throw new Unknowable('it is encrypted with ansible-vault');
    if (leaf instanceof Unsafe) return leaf.plain();
    const text = textOf(leaf);
    if (text === undefined || !isTemplate(text)) return leaf;
    if (leaf instanceof Bytes && !isAscii(text))
      raise('a template in an INI list or dict must be ASCII, or be written u"..."');
    return expandText(text, world);
  });
}
