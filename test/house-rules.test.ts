/** The rules of docs/architecture.md. Each comes with code that breaks it, so none can pass for want of teeth. */
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';

/** A layer imports only from those before it. */
const LAYERS = `support ansible contract builds installer engines cluster invariants simulation load secrets scenario
  queries fuzz report cli entry`.split(/\s+/);

const MODEL = /^(support|ansible|contract|builds|installer|engines\/model|cluster|invariants|simulation|secrets)\//;
const DOWNSTREAM = /^(cluster\/|invariants\/|report\/|scenario\/(expectations|mismatches|matcher|fact-shapes)\.ts)/;

function sourceOf(path, text) {
  const code = text.replace(/^\s*\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, '');
  const imports = [...code.matchAll(/(?:\bfrom |\bimport |\bimport\(|\brequire\()['"]([^'"]+)['"]/g)].map(([, name]) =>
    name.startsWith('.') ? posix.join(posix.dirname(path), name) : name,
  );
  return { path, code, imports };
}

const SOURCES = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => sourceOf(path, readFileSync(`src/${path}`, 'utf8')));

const levelOf = (path) => LAYERS.indexOf(path.split('/')[0]);
const exportsOf = ({ code }) =>
  [...code.matchAll(/^export (?:async )?(?:function\*?|const|class) (\w+)/gm)].map(([, name]) => name);
/** Entry points wrap what they export, each command has a `run`, and a line of another shape has its own `install`. */
const namesItsOwn = ({ path }) => !/^(entry|cli\/commands|installer\/v3\.9)\//.test(path);
const HOMES = new Map(
  SOURCES.filter(namesItsOwn).flatMap((source) => exportsOf(source).map((name) => [name, source.path])),
);

const RULES = [
  {
    rule: 'every file is in a layer',
    breaks: ({ path }) => levelOf(path) < 0,
    examples: [
      ['helpers.ts', ''],
      ['misc/helpers.ts', ''],
    ],
  },
  {
    rule: 'imports point down',
    breaks: ({ path, imports }) => imports.some((name) => name.endsWith('.ts') && levelOf(name) > levelOf(path)),
    examples: [
      ['installer/steps/x.ts', "import { cluster } from '../../cluster/cluster.ts';"],
      ['contract/x.ts', "import type { Build } from '../builds/build.ts';"],
      ['support/x.ts', "await import('../cli/main.ts');"],
    ],
  },
  {
    rule: 'what lies downstream of an engine reads the result alone',
    breaks: ({ path, code, imports }) =>
      DOWNSTREAM.test(path) &&
      (imports.some((name) => /^(installer\/|engines\/|builds\/(?!released|citation))/.test(name)) ||
        /\.(does|playbook|setup)\b|[{,] (does|playbook)\b[^}\n]*\} =/.test(code)),
    examples: [
      ['invariants/x.ts', "import type { Host } from '../installer/runtime/host.ts';"],
      ['cluster/x.ts', "import { findBuild } from '../builds/build.ts';"],
      ['scenario/expectations.ts', "if (simulation.setup.playbook === 'upgrade') skip();"],
    ],
  },
  {
    rule: 'only builds/ knows a build by its number',
    breaks: ({ path, code, imports }) =>
      /^(installer|cluster|invariants)\//.test(path) &&
      (/['"`/][v^<>=-]*3\\?\.\d+\\?\.\d/.test(code) ||
        /\bbuild\.(version|tag)\b(?!\})|\b(version|tag)\b[^}\n]*\} = [\w.]*\bbuild\b/.test(code) ||
        /\b(build|release)\.(line|version|tag)(\.(startsWith|endsWith|includes|match)\(| [!=]==? ['"`]| [<>])/.test(
          code,
        ) ||
        imports.some((name) => /^(semver|builds\/(range|rpm-order|branches))/.test(name))),
    examples: [
      ['installer/steps/x.ts', "if (build.version === '3.10.50') return;"],
      ['installer/steps/x.ts', 'if (KNOWN.has(run.build.tag)) return;'],
      ['installer/steps/x.ts', 'const { version } = host.run.build;'],
      ['installer/steps/x.ts', "if (run.build.line === '3.10') return;"],
      ['invariants/x.ts', "if (compareVersions(release.version, '3.11.43') < 0) return;"],
      ['cluster/x.ts', "import satisfies from 'semver/functions/satisfies.js';"],
    ],
  },
  {
    rule: 'the model touches no file, process, clock or network',
    breaks: ({ path, code, imports }) =>
      MODEL.test(path) &&
      (imports.some((name) => /^node:(?!path$|vm$|module$)/.test(name)) ||
        /\bprocess\.(?!getBuiltinModule\('node:crypto'\))|\bconsole\.\w+\(|\bDate\b|Math\.random|\bfetch\(/.test(code)),
    examples: [
      ['installer/x.ts', "import { readFileSync } from 'node:fs';"],
      ['ansible/x.ts', 'return process.env[name];'],
      ['cluster/x.ts', 'const now = Date.now();'],
    ],
  },
  {
    rule: 'the product reads no recording',
    breaks: ({ code }) => /recordings\/|jsonl\.gz/.test(code),
    examples: [['scenario/x.ts', "read('scenarios/recordings/facts.jsonl.gz');"]],
  },
  {
    rule: 'no logic reads prose',
    breaks: ({ code }) =>
      /\.(message|why|says|remedy)(\??\.(includes|startsWith|endsWith|match|indexOf|search)\(| [!=]==? ['"`A-Z])/.test(
        code,
      ) || /\.(test|exec|has|get)\([\w.?]*\b(message|why|says|remedy)\)/.test(code),
    examples: [
      ['queries/x.ts', "if (finding.message.includes('short')) return;"],
      ['queries/x.ts', 'if (/default/.test(step.why)) return;'],
      ['queries/x.ts', "if (refusal.message === 'no masters') return;"],
      ['fuzz/x.ts', 'if (seen.has(message)) return;'],
    ],
  },
  {
    rule: 'only the registry of playbooks reaches into the code of 3.9',
    breaks: ({ path, imports }) =>
      /^installer\/(?!v3\.9\/|playbooks\/registry)/.test(path) &&
      imports.some((name) => name.startsWith('installer/v3.9/')),
    examples: [['installer/steps/x.ts', "import { install } from '../v3.9/playbooks/install.ts';"]],
  },
  {
    rule: 'an exported name means one thing',
    breaks: (source) =>
      namesItsOwn(source) && exportsOf(source).some((name) => (HOMES.get(name) ?? source.path) !== source.path),
    examples: [['queries/x.ts', 'export function same(a, b) {}']],
  },
];

describe.each(RULES)('$rule', ({ breaks, examples }) => {
  test('holds in src/', () => {
    expect(SOURCES.filter(breaks).map(({ path }) => path)).toEqual([]);
  });

  test.each(examples)('is broken by %s with %s', (path, code) => {
    expect(breaks(sourceOf(path, code))).toBe(true);
  });
});

test('the architecture page lists the layers in their order', () => {
  const rows = readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `(\w+)\/` \|/gm);
  expect([...rows].map(([, layer]) => layer)).toEqual(LAYERS);
});
