import { expect, test } from 'vitest';
import { resolve } from '../../src/entry/library.ts';
import { inventory } from '../support/cli.ts';
import { ENTERPRISE } from './examples.ts';

const PROXY = 'openshift_http_proxy=http://proxy.example.com:3128';
const NO_GENERATION = 'openshift_generate_no_proxy_hosts=False';

function causes(vars, master = {}, node = {}, build = '3.11.146') {
  const machines = {
    'm.example.com': { hostname: 'm.example.com', ip: '10.0.0.5', ...master },
    'n.example.com': { hostname: 'n.example.com', ip: '10.0.0.6', ...node },
  };
  return resolve({ build, inventory: inventory(vars, ['n.example.com']), machines }).findings.map(
    ({ id, severity, cause }) => `${severity} ${id} ${cause}`,
  );
}

test.each([
  [[PROXY], {}, {}, []],
  [[PROXY], {}, { hostname: 'n', fqdn: 'n.example.com' }, ['warning no-proxy-gap not-listed']],
  [[PROXY, NO_GENERATION], {}, {}, ['warning no-proxy-gap not-listed', 'warning no-proxy-gap not-listed']],
  [[PROXY, NO_GENERATION, 'openshift_no_proxy=.example.com'], {}, {}, ['warning no-proxy-gap not-listed']],
  [[PROXY, NO_GENERATION, 'openshift_no_proxy=.example.com,10.0.0.5'], {}, {}, []],
  [['openshift_http_proxy=http://user:p%40ss@[2001:db8::1]:3128/'], {}, {}, []],
  [['openshift_http_proxy=http://proxy.example.com:99999'], {}, {}, ['error malformed-proxy not-a-url']],
  [['openshift_master_api_port=6443'], {}, {}, ['warning url-mismatch console-set-apart']],
  [[...ENTERPRISE, 'openshift_image_tag=v3.11.98'], {}, {}, ['warning version-skew images-unlike-packages']],
  [['openshift_image_tag=v3.11.0'], {}, {}, []],
  [
    [...ENTERPRISE, 'openshift_release=3.11.1', 'openshift_image_tag=v3.11.14', 'openshift_pkg_version=-3.11.14'],
    {},
    {},
    ['warning version-skew release-is-substring'],
  ],
  [['v=3.10', 'openshift_release={{ v }}'], {}, {}, ['error release-misread read-as-float']],
  [['openshift_release=3.11'], {}, {}, []],
  [[], { localFacts: { cloudprovider: { kind: 'aws' } } }, {}, ['warning stale-fact never-erased']],
  [
    ["osm_controller_args={'b': ['2']}"],
    { localFacts: { master: { controller_args: { a: ['1'] } } } },
    {},
    ['warning stale-fact never-erased'],
  ],
  [[], { localFacts: { common: { hostname: 'old', ip: '10.0.0.5' }, master: { api_port: '8443' } } }, {}, []],
  [['openshift_node_sdn_mtu=1450'], {}, {}, []],
  [['openshift_node_sdn_mtu=1451'], {}, {}, ['error mtu-too-large set-too-large']],
])('%j on %j and %j gives %j', (vars, master, node, expected) => {
  expect(causes(vars, master, node)).toEqual(expected);
});

test('the MTU of an interface other than the default is not known, so it can only be warned of', () => {
  expect(causes(['openshift_ip=192.168.0.5'], { mtu: 1400 }, {}, '3.10.83')).toEqual([
    'warning mtu-too-large not-detected',
  ]);
});

test('a template whose value moves during the run is not an ignored setting', () => {
  const used = (hostname, ip) => ({ [hostname]: { hostname, ip, installedVersion: '3.10.43' } });
  const { findings, failure } = resolve({
    build: '3.11.0-0.7.0',
    playbook: 'upgrade',
    inventory: inventory(
      ["openshift_public_hostname=v{{ openshift_release | default('3') }}.example.com"],
      ['n.example.com'],
    ),
    machines: { ...used('m.example.com', '10.0.0.5'), ...used('n.example.com', '10.0.0.6') },
  });
  expect(failure).toBeFalsy();
  expect(findings.map(({ id }) => id)).not.toContain('setting-ignored');
});

test('going back to an older line is warned of', () => {
  const machines = { 'm.example.com': { installedVersion: '3.11.146' } };
  const { findings } = resolve({ build: '3.10.50', playbook: 'upgrade', inventory: inventory(), machines });
  expect(findings.map(({ cause }) => cause)).toEqual(['downgrade']);
});

test('no message or remedy holds a made-up name', () => {
  const vars = [PROXY, NO_GENERATION, 'openshift_kubelet_name_override=other'];
  const { findings } = resolve({
    build: '3.11.146',
    inventory: inventory(vars).replaceAll('m.example.com', '10.0.0.5'),
  });
  const text = findings.map(({ message, remedy }) => message + remedy).join();
  expect(text).toContain('the pod is master-api-<name of 10.0.0.5>');
  expect(text).not.toContain('.invalid');
});
