import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');

export function runCli(args: string[], { cwd = '.', input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** A scratch folder with some files, and the command run inside it. */
export function workspace(files: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'factsim-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    cwd,
    write,
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    run: (line: string, options = {}) => runCli(line.split(' '), { cwd, ...options }),
  };
}

/** An INI inventory whose first variable stands on line 7. */
export function inventory(vars: string[] = [], nodes: string[] = []): string {
  const hosts = [
    'm.example.com openshift_node_group_name=node-config-all-in-one',
    ...nodes.map((node) => `${node} openshift_node_group_name=node-config-compute`),
  ];
  const lines = [
    '[OSEv3:children]',
    'masters',
    'etcd',
    'nodes',
    '[OSEv3:vars]',
    vars.some((line) => line.startsWith('openshift_deployment_type=')) ? '' : 'openshift_deployment_type=origin',
    ...vars,
  ];
  return [...lines, '[masters]', 'm.example.com', '[etcd]', 'm.example.com', '[nodes]', ...hosts, ''].join('\n');
}
