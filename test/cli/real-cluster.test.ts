/** What `check` makes of sosreports, a host's own files and lists of nodes. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create, Header } from 'tar';
import { describe, expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';
import { MASTER, NODE, nodeList, nodeObject, SECRET, sosreport } from '../support/real-cluster.ts';

const CHECK = 'check -i hosts --build 3.11.146';

function site(extra = {}) {
  const space = workspace({ hosts: inventory([], [NODE]), 'nodes.json': JSON.stringify(nodeList()), ...extra });
  for (const host of [MASTER, NODE]) {
    const { files, links } = sosreport(host);
    const root = `sos/sosreport-${host[0]}`;
    for (const [path, text] of Object.entries(files)) space.write(`${root}/${path}`, text);
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(space.cwd, root, path));
  }
  const pack = (name, folder) => {
    const file = join(space.cwd, name);
    mkdirSync(dirname(file), { recursive: true });
    create({ sync: true, file, cwd: join(space.cwd, 'sos'), gzip: name.endsWith('.gz') }, [folder]);
    return file;
  };
  return { ...space, pack };
}

test('a healthy cluster raises nothing, whether its reports are packed or not', () => {
  const { run, pack, cwd, write } = site();
  const unpacked = run(`${CHECK} --machines sos --machines nodes.json --json`).json;
  expect(unpacked).toMatchObject({ disagreements: [], refusals: [] });
  expect(unpacked.compared).toBeGreaterThan(25);
  pack('sent/sosreport-m.tar.gz', 'sosreport-m');
  pack('sent/sosreport-n.tar', 'sosreport-n');
  write('sent/sosreport-m.tar.gz.md5', 'd41d8cd9\n');
  const before = readdirSync(cwd, { recursive: true });
  expect(run(`${CHECK} --machines sent --machines nodes.json --json`).json).toEqual(unpacked);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});

test('an xz archive gives its host', () => {
  const { run } = workspace({ hosts: inventory() });
  const archive = join(process.cwd(), 'test/fixtures/sosreport-m.tar.xz');
  const { hosts } = run(`resolve -i hosts --build 3.11.146 --machines ${archive}`).json;
  expect(hosts[MASTER].openshift.common).toMatchObject({ raw_hostname: 'm', hostname: MASTER, ip: '10.0.0.5' });
});

test('check says where the model disagrees, and fails on that only if asked to', () => {
  const nodes = nodeList([nodeObject(MASTER), nodeObject(NODE, { name: 'n', roles: ['infra'] })]);
  const { run } = site({ 'nodes.json': JSON.stringify(nodes) });
  const line = `${CHECK} --machines sos --machines nodes.json --ignore stale-image --ignore stale-fact`;
  const { status, stdout } = run(line);
  expect(stdout).toContain(`  node name on ${NODE}\n    model  ${NODE}\n    real   n, in nodes.json\n`);
  expect(stdout).toContain('The real cluster differs from the model in node name, label');
  expect([status, run(`${line} --fail-on warning`).status]).toEqual([0, 1]);
});

test('no secret of those files is shown or saved', () => {
  const { run, read } = site();
  const shown = ['resolve', 'init'].map((command) => run(`${command} -i hosts --build 3.11.146 --machines sos`));
  expect(shown.map(({ stdout }) => stdout.includes('/etc/origin'))).toEqual([true, true]);
  const texts = [...shown.flatMap(({ stdout, stderr }) => [stdout, stderr]), read('hosts.factsim.yaml')];
  // A CA's certificate is no secret to the mask, and only the playbook leaves it out.
  expect(
    texts.flatMap((text) => text.split('\n')).filter((one) => one.includes(SECRET) && !one.includes('ldap_ca')),
  ).toEqual([]);
});

describe('a bad archive is refused with its cause', () => {
  const header = (path, size) => {
    const block = Buffer.alloc(512);
    new Header({ path, size, type: 'File', mode: 0o600 }).encode(block);
    return block;
  };
  const tarOf = (path, text) => Buffer.concat([header(path, text.length), Buffer.from(text.padEnd(512 * 3, '\0'))]);
  const xz = readFileSync('test/fixtures/sosreport-m.tar.xz');

  test.each([
    ['cut short', xz.subarray(0, -100), 'cut short or damaged'],
    ['a bomb', gzipSync(header('sosreport-m/var/log/messages', 2 ** 32)), 'limit of 100 times its size'],
    ['too much to hold', gzipSync(header('sosreport-m/etc/hosts', 2 ** 28)), 'limit of 128 MB'],
    ['no tar', gzipSync('{}'), 'no tar archive. Unpack it first'],
    ['of other archives', tarOf('all/sosreport-m.tar.xz', 'x'), 'Unpack the outer one'],
    ['with a name that leads out of it', tarOf('../hostname', 'm'), 'neither a sosreport nor facts'],
  ])('%s', (_, bytes, cause) => {
    const { run, cwd } = workspace({ hosts: inventory() });
    writeFileSync(join(cwd, 'sent'), bytes);
    const { status, stderr } = run(`${CHECK} --machines sent`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(`^factsim: sent: .*${cause}`)]);
  });
});

test('a link that leaves an unpacked report is not followed', () => {
  const { run, cwd } = workspace({
    hosts: inventory(),
    outside: 'other.example.com\n',
    'sos/sos_commands/host/uptime': '',
  });
  symlinkSync(join(cwd, 'outside'), join(cwd, 'sos/hostname'));
  expect(run(`${CHECK} --machines sos`).stderr).toContain('does not show what `hostname` prints');
});

test('the library reads an archive synchronously', () => {
  const { cwd, pack } = site();
  pack('m.tar.gz', 'sosreport-m');
  const program = `import { readSetup } from '${process.cwd()}/dist/index.js';
    console.log(readSetup({ inventory: 'hosts', machines: 'm.tar.gz' }).machines.get('${MASTER}').ip);`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd, encoding: 'utf8' })).toBe(
    '10.0.0.5\n',
  );
});
