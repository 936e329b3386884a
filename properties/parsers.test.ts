import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExtraVars } from '../src/ansible/inventory/extra-vars.ts';
import { parseHostPattern } from '../src/ansible/inventory/host-pattern.ts';
import { listInventory } from '../src/ansible/inventory/listing.ts';
import { memoryFiles } from '../src/ansible/inventory/read.ts';
import { parseYamlValue } from '../src/ansible/inventory/yaml.ts';
import { hashOrder } from '../src/ansible/python/hash-order.ts';
import { dumpJson, parseJson } from '../src/ansible/python/json.ts';
import { parseLiteral } from '../src/ansible/python/literal.ts';
import { fromValue, toValue } from '../src/ansible/python/objects.ts';
import { compileRegex } from '../src/ansible/python/regex.ts';
import { splitWords } from '../src/ansible/python/shlex.ts';
import { repr } from '../src/ansible/python/text.ts';
import { equal, type Value } from '../src/ansible/python/value.ts';
import { TemplateError } from '../src/ansible/templates/errors.ts';
import { InputError } from '../src/support/errors.ts';
import { evaluateX, read, withVariables } from '../test/ansible/inventory/support.ts';

const soup = (pieces: string[], separator = '') =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(separator));
const text = soup([...'ab1 \'"\\#=,:[]é😀\t\n', '__proto__']);
const word = fc.constantFrom('a', 'b', 'zone', 'n1', 'constructor', '__proto__');
const { value } = fc.letrec<{ value: Value }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.constantFrom(null, true, false),
      fc.integer(),
      fc.integer().map((n) => n + 0.25),
      text,
    ),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(text, tie('value'), { maxKeys: 4 }),
  ),
}));

/** Passes if `run` returns or refuses in the user's terms. */
function endsCleanly(run: () => unknown): boolean {
  try {
    run();
    return true;
  } catch (error) {
    return error instanceof TemplateError || (error instanceof InputError && error.location !== undefined);
  }
}

function holds<T>(claim: string, inputs: fc.Arbitrary<T>, check: (input: T) => boolean | undefined): void {
  test(claim, () => fc.assert(fc.property(inputs, check)));
}

holds('a Python literal reads back as what was printed', value, (data) =>
  equal(toValue(parseLiteral(repr(fromValue(data))) ?? null), data),
);

holds('JSON reads back as what was written', value, (data) =>
  equal(parseJson(dumpJson(fromValue(data), { indent: 1 })), data),
);

holds("the JSON parser takes what JavaScript's takes", soup([...'[]{}:,"-01.e \\', '"a"', 'null']), (source) => {
  const parsed = parseJson(source);
  if (parsed !== undefined) return equal(parsed, JSON.parse(source));
  expect(() => JSON.parse(source)).toThrow();
});

holds('YAML reads flow data as JSON does', value, (data) => equal(parseYamlValue(JSON.stringify(data), 'file'), data));

holds('quoted words split back into themselves', fc.array(text), (words) =>
  equal(splitWords(words.map((item) => `'${item.replaceAll("'", "'\\''")}'`).join(' ')), words),
);

holds(
  'a range names each step once, padded, and keeps its port',
  fc.tuple(fc.nat(99), fc.nat(99), fc.integer({ min: 1, max: 9 })),
  ([from, to, step]) => {
    const padded = (n: number) => String(n).padStart(3, '0');
    const names = [];
    for (let n = from; n <= to; n += step) names.push(`n${padded(n)}.example.com`);
    expect(parseHostPattern(`n[${padded(from)}:${padded(to)}:${step}].example.com:22`)).toEqual({ names, port: 22 });
  },
);

holds("Python's order of keys loses and repeats none", fc.uniqueArray(fc.string(), { maxLength: 60 }), (keys) =>
  equal(hashOrder(keys, String).sort(), keys.toSorted()),
);

holds('an escaped pattern matches its own text', text, (literal) =>
  compileRegex(`\\A${literal.replace(/[^A-Za-z0-9]/g, '\\$&')}\\Z`).test(literal),
);

holds(
  'INI and YAML give the same variables, whatever the line ends',
  fc.tuple(fc.dictionary(word, value), fc.constantFrom('\n', '\r\n', ' \t\n\n')),
  ([variables, end]) => {
    const ini = withVariables(
      Object.entries(variables)
        .map(([name, data]) => `${name} = ${repr(fromValue(data))}`)
        .join('\n'),
    );
    const yaml = `nodes:\n  hosts:\n    h:\n  vars: ${JSON.stringify(variables)}`;
    return [ini, yaml].every((source) =>
      equal(listInventory(read(source.replaceAll('\n', end))).hostvars.h, variables),
    );
  },
);

holds('-e keeps a quoted value as text', fc.tuple(word, soup([..."a1. =#['"])), ([name, content]) => {
  expect(parseExtraVars([`${name}="${content}" other=1`], memoryFiles({}))).toMatchObject([
    { name, value: content },
    { value: '1' },
  ]);
});

holds(
  'a template adds and multiplies in the usual order',
  fc.tuple(fc.integer(), fc.nat(999), fc.nat(999)),
  ([a, b, c]) => evaluateX(`x={{ ${a} + ${b} * ${c} - (${b} - ${c}) }}`) === String(a + b * c - (b - c)),
);

holds('a collection survives a template', fc.array(value), (data) =>
  equal(evaluateX('x={{ y }}', { 'group_vars/all': JSON.stringify({ y: data }) }), data),
);

const INVENTORY_PIECES = [
  ...'\n\n\n[]:=#; \t"\'\\{}-,&*!|a1',
  '[a]',
  '[a:vars]',
  '[b:children]',
  '[1:2]',
  ': ',
  '\n  ',
  'hosts',
  'vars',
  '\ufeff',
];
holds('any text is an inventory or a located refusal', soup(INVENTORY_PIECES), (source) =>
  endsCleanly(() => listInventory(read(source))),
);

holds('any text is YAML or a located refusal', soup(INVENTORY_PIECES), (source) =>
  endsCleanly(() => parseYamlValue(source, 'file')),
);

holds('any -e is variables or a located refusal', soup([...'a= "\'\\{}@', '\\x4', '{{', '}}']), (argument) =>
  endsCleanly(() => parseExtraVars([argument], memoryFiles({}))),
);

const OPERANDS = [
  '1',
  '-1',
  '0',
  '1.5',
  "'a'",
  "'%s('",
  '[1, none]',
  "{'a': 1}",
  'none',
  'missing',
  'groups',
  'hostvars',
  'range(2)',
];
const SUFFIXES =
  'int round list sort first join sum max unique flatten batch(2) to_json to_yaml urlencode indent format(1) regex_search("a")'.split(
    ' ',
  );
const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...OPERANDS),
    fc.tuple(tie('expression'), fc.constantFrom(...SUFFIXES)).map(([subject, filter]) => `${subject} | ${filter}`),
    fc
      .tuple(tie('expression'), fc.constantFrom(...'+ * / % ** ~ < in or'.split(' ')), tie('expression'))
      .map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(tie('expression'), tie('expression'), fc.constantFrom('', ':'))
      .map(([a, b, colon]) => `(${a})[${b}${colon}]`),
  ),
}));
holds('any expression has a value or a located refusal', expression, (source) =>
  endsCleanly(() => evaluateX(`x=a{{ ${source} }}`)),
);

const TEMPLATE_PIECES =
  '{{ }} {% %} {# #} if for in set else endif endfor raw is not a 1 "s" \' ( ) [ ] , . : | = -'.split(' ');
holds('any text is a template or a located refusal', soup(TEMPLATE_PIECES, ' '), (source) =>
  endsCleanly(() => evaluateX(`x=a${source}`)),
);
