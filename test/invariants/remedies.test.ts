/** A remedy names only variables that its build reads, and one that spells its settings out cures the case. */
import { expect, test } from 'vitest';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { findingsOf } from '../../src/invariants/findings.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import { EXAMPLES } from './causes/all.ts';
import { LOGGING } from './causes/components.ts';
import { audit } from './causes/configs.ts';
import { ON_443 } from './causes/networks.ts';
import { ENTERPRISE } from './examples.ts';

const versions = (release, tag) => [`openshift_release="${release}"`, `openshift_image_tag=v${tag}`];

/** In each of these, mending the one variable that is at fault would be refused. */
const ENTANGLED = [
  ['version-skew', { vars: [...versions('3.10', '3.10.0'), 'openshift_pkg_version=-3.10.0'] }],
  ['unavailable-version', { vars: versions('3.11.43', '3.11.43') }],
  ['unavailable-version', { vars: [...ENTERPRISE, ...versions('3.11.0', '3.11.0')] }],
  ['idle-setting', { vars: ['openshift_metrics_install_metrics=true', 'openshift_metrics_storage_host=example.com'] }],
  ['idle-setting', { vars: [...LOGGING, 'openshift_logging_storage_host=example.com'] }],
];

const CASES = Object.entries(EXAMPLES)
  .flatMap(([id, examples]) => examples.map(([, given]) => [id, given]))
  .concat(ENTANGLED)
  .filter(([, { alter }]) => !alter)
  .map(([id, given]) => ({ id, given, ...findingsFor(given).find((finding) => finding.id === id) }));

/** Those of the first way out, if it gives their values. Which host is to have which node group is for the user to say. */
function settingsIn(remedy) {
  const [first] = remedy.split(/, or |\. /);
  const found = [...first.matchAll(/\b([a-z]+_\w+)=("[^"]*"|[^\s,]*[^\s,.:])/g)];
  return /\bset /i.test(first) && !first.includes('node_group_name')
    ? found.map(([, name, value]) => [name, value])
    : [];
}

function faultsOf(given) {
  const result = resultOf(given);
  const found = findingsOf(result, clusterAfter(result));
  const grave = found.filter(({ id, severity }) => severity === 'error' || /-variable$|^idle/.test(id));
  return { found, grave: [...result.refusals.map(({ reason }) => reason), ...grave.map(({ id }) => id)] };
}

test('no remedy asks for a variable that the build does not read', () => {
  const unread = CASES.flatMap(({ id, given, remedy, variable }) => {
    const { reads } = resultOf(given).given.review;
    const named = remedy.match(/\b(?:openshift|osm|oreg|etcd|glusterfs)_\w+/g) ?? [];
    return named
      .filter((name) => !reads(name) && !(name === variable && /^Remove/.test(remedy)))
      .map((name) => [id, name]);
  });
  expect(unread).toEqual([]);
});

const SPELT_OUT = CASES.filter(({ remedy }) => settingsIn(remedy).length > 0);

test.each(SPELT_OUT)('$id is cured by: $remedy', ({ id, cause, variable, severity, given, remedy }) => {
  const settings = settingsIn(remedy).map(([name, value]) => [name, value.replaceAll('"', '')]);
  const before = faultsOf(given);
  const after = faultsOf({ ...given, extraVars: Object.fromEntries(settings) });
  expect(after.found).not.toContainEqual(expect.objectContaining({ id, cause, variable, severity }));
  // That the add-ons need moving too is a further step, and undoes nothing.
  const others = after.found.filter((other) => ![id, 'add-on-off-mirror'].includes(other.id));
  const undoing = others.filter((other) => settings.some(([name]) => name === other.variable));
  expect(undoing).toEqual([]);
  expect(after.grave.filter((fault) => !before.grave.includes(fault))).toEqual([]);
});

test.each([
  ["the console's port moves with the API's", { vars: ON_443 }, 'api_port and openshift_master_console_port'],
  [
    'a policy that is moved into sight is also copied there',
    { vars: [audit({ policyFile: '/root/policy.yaml' })] },
    'openshift_master_audit_policyfile',
  ],
])('%s', (_, given, part) => {
  expect(findingsFor(given).map(({ remedy }) => remedy)).toEqual([expect.stringContaining(part)]);
});

test('flannel beside the SDN is not mended by leaving the nodes without a network', () => {
  expect(resultOf({ vars: ['openshift_use_flannel=true'] }).refusals[0].remedy).toMatch(
    /^Remove openshift_use_flannel/,
  );
});

test.each([
  'openshift_master_api_url=[1]',
  'openshift_master_public_api_url={}',
  "openshift_node_sdn_mtu={'toString': 1}",
  'openshift_docker_additional_registries=False',
])('%s gives no remedy that is made of it', (line) => {
  expect(findingsFor({ vars: [line] }).filter(({ remedy }) => /False|toString|\[/.test(remedy))).toEqual([]);
});
