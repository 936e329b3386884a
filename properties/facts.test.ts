import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCase, builds, cases, simulateDrawn } from '../src/entry/arbitraries.ts';
import { resolve } from '../src/entry/library.ts';
import { hasAddress, parseAddress, parseNetwork } from '../src/support/network.ts';
import { vandalise } from '../test/support/vandalise.ts';
import { hostsOf, ofAccepted, RECORDED, withMachines, withVariables } from './support.ts';

const GATED = '3.10.48 - 3.10.183, >=3.11.7';
/** The other playbooks leave some hosts alone. */
const onEveryHost = (options) => fc.oneof(...['install', 'upgrade'].map((playbook) => cases({ ...options, playbook })));
const verdict = ({ hosts, failure }) => JSON.parse(JSON.stringify({ hosts, reason: failure?.reason }));

test('a new value beats a stored one, that the metadata, and that the default', () => {
  const metadata = {
    'local-ipv4': '10.3.3.3',
    placement: { 'availability-zone': 'a' },
    network: { interfaces: { macs: {} } },
  };
  // Of the builds that can pass an address, those that keep their fact file; and those that cannot, and so erase none.
  const layers = fc.record({
    given: fc.boolean(),
    stored: fc.boolean(),
    cloud: fc.boolean(),
    build: builds('>=3.10.0-0.48.0'),
  });
  fc.assert(
    fc.property(layers, ({ given, stored, cloud, build }) => {
      const vars = {
        openshift_deployment_type: 'origin',
        openshift_cloudprovider_kind: 'aws',
        openshift_clusterid: 'demo',
        ...(given && { openshift_ip: '10.1.1.1' }),
      };
      const machine = {
        hostname: 'm.example.com',
        ip: '10.4.4.4',
        platform: 'aws',
        ...(stored && { localFacts: { common: { ip: '10.2.2.2' } } }),
        ...(cloud && { metadata }),
      };
      const [[, host]] = Object.entries(
        simulateDrawn({ build: build.tag, only: 'facts', vars, machine }).outcome().hosts,
      );
      const { passesIp } = build.does;
      const strongest = [
        given && passesIp && '10.1.1.1',
        stored && !passesIp && '10.2.2.2',
        cloud && '10.3.3.3',
        '10.4.4.4',
      ].find(Boolean);
      expect(host.openshift.common.ip).toBe(strongest);
    }),
  );
});

test('raw_hostname is untouched by the inventory', () => {
  fc.assert(
    ofAccepted({}, (simulation, { machines }) => {
      for (const [name, host] of hostsOf(simulation))
        expect(host.openshift.common.raw_hostname).toBe(machines[name].hostname);
    }),
  );
});

test('metadata has no effect without a provider, once that is gated', () => {
  fc.assert(
    fc.property(cases({ builds: GATED }), (drawn) => {
      const unconfigured = withVariables(drawn, {}, ['openshift_cloudprovider_kind']);
      const unreachable = withMachines(unconfigured, ({ metadata: _, ...machine }) => machine);
      // On some builds a provider that an earlier run stored is read once more before it is erased.
      fc.pre(Object.values(drawn.machines).every(({ localFacts }) => !localFacts?.common?.cloudprovider));
      expect(verdict(simulateDrawn(unconfigured).outcome())).toEqual(verdict(simulateDrawn(unreachable).outcome()));
    }),
  );
});

test('kube_svc_ip lies in portal_net', () => {
  fc.assert(
    ofAccepted({}, (simulation) => {
      for (const [, { openshift }] of hostsOf(simulation)) {
        expect(hasAddress(parseNetwork(openshift.common.portal_net), parseAddress(openshift.common.kube_svc_ip))).toBe(
          true,
        );
      }
    }),
  );
});

test('no_proxy is sorted and complete', () => {
  const proxied = {
    openshift_http_proxy: 'http://proxy.example.com:3128',
    openshift_no_proxy: 'git.example.com,.corp.example.com',
  };
  const drawn = onEveryHost({ builds: '3.10.104 - 3.10.183, >=3.11.70', mistakes: false });
  fc.assert(
    ofAccepted(
      drawn.map((one) => withVariables(one, proxied, ['openshift_generate_no_proxy_hosts'])),
      (simulation) => {
        const { nodes, masters, etcd } = simulation.result.groups;
        const names = [...nodes, ...masters, ...etcd].map((host) => host.facts.common.hostname);
        for (const [, { openshift }] of hostsOf(simulation)) {
          const { no_proxy, kube_svc_ip, dns_domain } = openshift.common;
          const entries = no_proxy.split(',');
          expect(entries).toEqual([...new Set(entries)].sort());
          expect(entries).toEqual(
            expect.arrayContaining([
              ...names,
              'git.example.com',
              '.corp.example.com',
              '.svc',
              `.${dns_domain}`,
              kube_svc_ip,
            ]),
          );
        }
      },
    ),
  );
});

test('version defaults agree with each other, on every node', () => {
  const drawn = onEveryHost({ builds: RECORDED }).map((one) =>
    withVariables(one, {}, ['openshift_image_tag', 'openshift_pkg_version']),
  );
  fc.assert(
    ofAccepted(drawn, ({ result: { groups } }) => {
      const version = groups.firstMaster.vars.openshift_version;
      for (const node of groups.nodes) {
        expect(['version', 'image_tag', 'pkg_version'].map((name) => node.vars[`openshift_${name}`])).toEqual([
          version,
          `v${version}`,
          `-${version}*`,
        ]);
      }
    }),
  );
});

test('the INI and YAML forms of an inventory resolve alike', () => {
  fc.assert(
    fc.property(cases(), (drawn) => {
      // Ansible takes a YAML group's hosts in hash order, which decides the first master and the order of lists.
      const ordered = ({ hosts, reason }) =>
        JSON.stringify({ hosts: hosts && Object.entries(hosts).sort(), reason }, (key, value) =>
          key === 'no_proxy_internal_hostnames' ? value.split(',').sort() : value,
        );
      const { nodes, ...others } = drawn.groups;
      fc.pre(
        Object.values(others).every(({ length }) => length < 2) && (nodes.length < 2 || !simulateDrawn(drawn).failure),
      );
      const [ini, yaml] = ['ini', 'yaml'].map((format) => JSON.parse(ordered(verdict(resolve(asCase(drawn, format))))));
      expect(yaml).toEqual(ini);
    }),
  );
});

test('a case resolves alike as a table row and as inventory text', () => {
  fc.assert(
    fc.property(cases(), (drawn) => {
      expect(verdict(resolve(asCase(drawn)))).toEqual(verdict(simulateDrawn(drawn).outcome()));
    }),
  );
});

test('variables that the run does not read change nothing, even ones that cannot be evaluated', () => {
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('{{ missing }}', "{{ lookup('pipe', 'date') }}", '{{ unclosed'),
  );
  const unread = fc.dictionary(
    fc.constantFrom('site', 'openshift_node_kubelet_arguments', 'openshift_aws_region', '__proto__'),
    values,
    { minKeys: 1 },
  );
  fc.assert(
    fc.property(cases(), unread, (drawn, vars) => {
      expect(verdict(simulateDrawn(withVariables(drawn, vars)).outcome())).toEqual(
        verdict(simulateDrawn(drawn).outcome()),
      );
    }),
  );
});

test('editing an outcome changes neither the case nor any later outcome', () => {
  fc.assert(
    fc.property(cases(), (drawn) => {
      const given = asCase(drawn);
      const before = JSON.stringify([given, resolve(given)]);
      vandalise(resolve(given));
      expect(JSON.stringify([given, resolve(given)])).toBe(before);
    }),
  );
});
