import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cases } from '../src/entry/arbitraries.ts';
import { hostOutcome } from '../src/simulation/outcome.ts';
import { ofAccepted, withMachines, withVariables } from './support.ts';

const VERSION_VARIABLES = ['openshift_version', 'openshift_image_tag', 'openshift_pkg_version', 'openshift_release'];
const IMAGE_VARIABLES = [
  'oreg_url',
  'oreg_url_master',
  'osm_image',
  'osm_etcd_image',
  'etcd_image',
  'r_etcd_upgrade_version',
];
const NAME_VARIABLES = ['openshift_hostname', 'openshift_kubelet_name_override', 'openshift_cloudprovider_kind'];

const fresh = (builds) => cases({ builds, playbook: 'install', used: false, mistakes: false });
const masters = ({ result, cluster }) =>
  result.groups.masters.map((host) => [hostOutcome(host), cluster.get(host).node]);

const CLAIMS = [
  {
    claim: 'a set openshift_portal_net reaches serviceNetworkCIDR',
    fixed: '>=3.10.0-0.48.0',
    affected: ['3.10.0-0.47.0', '3.10.0-0.27.0'],
    property: (builds) => {
      const network = fc.integer({ min: 16, max: 31 }).map((octet) => `172.${octet}.0.0/16`);
      const drawn = fc
        .tuple(fresh(builds), network)
        .map(([one, cidr]) => withVariables(one, { openshift_portal_net: cidr }));
      return ofAccepted(drawn, (simulation, { vars }) => {
        for (const [host] of masters(simulation))
          expect(host.masterConfig.serviceNetworkCIDR).toBe(vars.openshift_portal_net);
      });
    },
  },
  {
    claim: 'with no provider, the installer waits for the pod that exists',
    fixed: '3.10.58 - 3.10.183, >=3.11.0-0.25.0',
    affected: ['3.10.42 - 3.10.57', '3.11.0-0.12.0 - 3.11.0-0.24.0'],
    property: (builds) => {
      const plain = (one) =>
        withMachines(withVariables(one, {}, NAME_VARIABLES), (machine) => ({ ...machine, platform: 'none' }));
      return ofAccepted(fresh(builds).map(plain), (simulation) => {
        for (const [host, node] of masters(simulation)) expect(host.awaitedPod).toBe(`master-api-${node.name}`);
      });
    },
  },
  {
    claim: 'after an upgrade the control plane runs the version of the packages',
    fixed: '3.10.112 - 3.10.183, >=3.11.81',
    affected: ['3.10.0 - 3.10.111', '3.11.0-0.1.0 - 3.11.80'],
    property: (builds) => {
      const floating = (one) => ({
        ...withVariables(one, {}, [...VERSION_VARIABLES, ...IMAGE_VARIABLES]),
        registry: { openshift: `${one.build.slice(0, 4)}.2000` },
      });
      return ofAccepted(cases({ builds, playbook: 'upgrade', mistakes: false }).map(floating), (simulation) => {
        for (const [, node] of masters(simulation)) expect(node.controlPlane.version).toBe(node.packages);
      });
    },
  },
  {
    claim: 'etcd is no older than 3.2.26',
    fixed: '>=3.11.162',
    affected: ['3.10.10 - 3.10.183', '3.11.0-0.5.0 - 3.11.161'],
    property: (builds) => {
      const unpinned = (one) => ({ ...withVariables(one, {}, IMAGE_VARIABLES), registry: { etcd: '3.2.26' } });
      return ofAccepted(fresh(builds).map(unpinned), ({ findings }) => {
        expect(findings.map(({ id }) => id)).not.toContain('outdated-etcd');
      });
    },
  },
  {
    claim: "unless nodeIP is asked for, a node's hostname label is its name, where no cloud names it",
    fixed: '3.0.7, >=3.0.16',
    affected: ['3.0.8 - 3.0.15'],
    property: (builds) =>
      ofAccepted(
        fresh(builds).map((one) => withVariables(one, {}, ['openshift_set_node_ip', 'openshift_cloudprovider_kind'])),
        ({ cluster }) => {
          for (const {
            node: { name, labels, externalID = name },
          } of cluster.values())
            expect([labels['kubernetes.io/hostname'], externalID]).toEqual([name, name]);
        },
      ),
  },
];

describe.each(CLAIMS)('$claim', ({ fixed, affected, property }) => {
  test(`holds on ${fixed}`, () => fc.assert(property(fixed)));

  test.each(affected)('is refuted on %s', (builds) => {
    const { counterexample, errorInstance } = fc.check(property(builds), { endOnFailure: true });
    expect(counterexample).not.toBeNull();
    expect(errorInstance.name).toBe('AssertionError');
  });
});
