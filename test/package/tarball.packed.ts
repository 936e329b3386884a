/** Uses the package as a team would: installed from its tarball, outside the clone. */
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { INSTALLER } from '../engines/support.ts';
import { PAGES } from '../support/markdown.ts';
import { follow, shell } from './reader.ts';

/** A checkout of 3.11.146. Without one, the tiny installer stands in for it. */
const UPSTREAM = process.env.FACTSIM_UPSTREAM;

const home = mkdtempSync(join(tmpdir(), 'factsim-'));
const project = join(home, 'project');

beforeAll(() => {
  symlinkSync(resolve('.'), join(home, 'factsim'));
  symlinkSync(resolve(UPSTREAM ?? INSTALLER), join(home, 'openshift-ansible'));
  mkdirSync(project);
  const section = /^## Install it in your own project\n[\s\S]*?^## /m.exec(readFileSync('README.md', 'utf8'))[0];
  expect(follow(section, project)).toBe(section);
});

afterAll(() => rmSync(home, { recursive: true }));

test.each(PAGES.filter((page) => page.startsWith('docs/guides/')))('%s works when it is followed', async (page) => {
  const folder = join(home, basename(page, '.md'));
  mkdirSync(folder);
  shell(`cp ${project}/factsim-*.tgz .`, folder);
  const followed = follow(readFileSync(page, 'utf8'), folder, UPSTREAM ? ['upstream'] : []);
  await expect(followed).toMatchFileSnapshot(resolve(page));
});

describe('a project', () => {
  const run = (commands: string, exit = 0) => shell(commands, project, exit);

  beforeAll(() => {
    cpSync(join(project, 'node_modules/factsim/examples'), project, { recursive: true });
    const tools = ['vitest', 'typescript', '@types/node'].map(
      (name) => `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`,
    );
    run(`npm pkg set type=module\nnpm install --save-dev ${tools.join(' ')}`);
  });

  test('gets the adaptor, and not the recordings', () => {
    const has = (path: string) => existsSync(join(project, 'node_modules/factsim', path));
    expect([has('dist/adaptor/main.py'), has('scenarios/recordings')]).toEqual([true, false]);
  });

  test('runs the scenarios and the fuzzer', () => {
    expect(run('npx factsim test')).toContain(' 0 failed');
    run('npx factsim fuzz --seed 1 --runs 1000 --workers 2');
    expect(run('npx factsim check short-hostname', 1)).toContain('node-name-mismatch');
  });

  test('uses a plugin, which worker threads load by themselves, and replays what they save', () => {
    const factsim = (line: string, exit = 0) => run(`npx factsim ${line} --plugin plugin.ts`, exit);
    expect(factsim('check -i hosts --build 3.11.98 -e openshift_portal_net=10.9.0.0/16', 1)).toContain(
      'error services-in-our-range',
    );
    factsim('fuzz --invariant services-in-our-range --builds 3.11.146 --seed 1 --runs 200 --workers 2 --out found', 1);
    expect(factsim('test found')).toContain(' 0 failed');
  });

  test('type-checks the examples strictly, and passes their tests', () => {
    const compilerOptions = {
      noEmit: true,
      strict: true,
      noUncheckedIndexedAccess: true,
      exactOptionalPropertyTypes: true,
      skipLibCheck: false,
      module: 'nodenext',
      target: 'es2023',
      types: ['node'],
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    run('npx tsc');
    expect(run("npx vitest run --reporter=dot --exclude 'guides/**'")).toContain(' passed');
  });
});
