import { describe, expect, test } from 'vitest';
import { bisect, loadCase, subjectOf } from '../../src/entry/library.ts';
import { NODE } from '../support/cases.ts';
import { inventory } from '../support/cli.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import { CASSANDRA, HTPASSWD_PROVIDER, usersWith } from './causes/variables.ts';
import { CLUSTER_NAME, hostsIn, secondMaster } from './examples.ts';

const about = (ids) => (given) => findingsFor(given).filter(({ id }) => ids.test(id));
const causes = (findings) => findings.map(({ id, cause }) => `${id} ${cause}`);

describe('variables that are not read', () => {
  const unread = about(/^(misspelt|dead|unknown)-variable$/);

  test.each([
    ['a name that the installer builds', 'openshift_loggingops_storage_labels={}'],
    ["a name of the registry's GlusterFS cluster", 'openshift_storage_glusterfs_registry_block_deploy=False'],
    ['one that only a health check reads', 'openshift_check_min_host_memory_gb=4'],
    ['one that only the role for the examples reads', 'openshift_examples_modify_imagestreams=true'],
    ["Ansible's own", 'ansible_ssh_private_key_file=key'],
    ["one of Ansible's that is like no other", 'ansible_winrm_transport=basic'],
    ["a user's own", 'rack_number=4'],
    ["an OpenStack client's", 'os_username=demo'],
    ['a helper', 'openshift_site=example.com', 'openshift_master_default_subdomain=apps.{{ openshift_site }}'],
  ])('%s is let be', (_, ...vars) => {
    expect(unread({ build: '3.11.1159', vars })).toEqual([]);
  });

  test.each([
    ['orge_url', 'oreg_url'],
    ['ansible_ssh_usr', 'ansible_ssh_user'],
    ['OPENSHIFT_PORTAL_NET', 'openshift_portal_net'],
    ['openshift-portal-net', 'openshift_portal_net'],
    ['master_default_subdomain', 'openshift_master_default_subdomain'],
    ['openshift_master_public_cluster_hostname', 'openshift_master_cluster_public_hostname'],
    ['openshift_metrics_cassandra_storage_class_name', 'openshift_metrics_cassandra_pvc_storage_class_name'],
  ])('%s is taken for %s', (name, near) => {
    expect(unread({ vars: [`${name}=x`] })).toMatchObject([
      { id: 'misspelt-variable', variable: name, line: 7, remedy: `Did you mean ${near}?` },
    ]);
  });

  test.each([
    ['containerized', '3.11.36', []],
    ['containerized', '3.11.37', ['dead-variable no-longer-read']],
    // Only a default that nothing uses is left of it.
    ['openshift_logging_es_cpu_limit', '3.11.146', ['dead-variable no-longer-read']],
    // Only the list of removed variables names it.
    ['oreg_url_node', '3.11.73', ['dead-variable no-longer-read']],
  ])('%s on %s', (name, build, expected) => {
    expect(causes(unread({ build, vars: [`${name}=False`] }))).toEqual(expected);
  });

  test('a refusal or another finding about the variable is not repeated', () => {
    const vars = ['openshift_hostname=alias.example.com'];
    expect(resultOf({ vars }).refusals).toMatchObject([{ reason: 'removed-variable' }]);
    expect(unread({ vars })).toEqual([]);
    expect(findingsFor({ build: '3.11.73', vars }).map(({ id }) => id)).toContain('setting-ignored');
    expect(unread({ build: '3.11.73', vars })).toEqual([]);
  });

  test("a host's own variable is found on its line, unless the installer leaves that host alone", () => {
    expect(unread({ node: {}, nodeVars: 'openshift_rack=4' })).toMatchObject([{ host: NODE, line: 13 }]);
    expect(unread({ more: hostsIn(['bastion'], 'b.example.com openshift_rack=4') })).toEqual([]);
  });

  test('the fact steps alone say nothing of them', () => {
    expect(unread({ only: 'facts', vars: ['openshift_rack=4'] })).toEqual([]);
  });

  test('a bisection finds the build that stops reading one', () => {
    const { changes } = bisect(
      subjectOf(loadCase({ build: '3.11.36', inventory: inventory(['containerized=False']) }).setup),
    );
    const dropped = changes.filter(
      ({ before, after }) => `${after}`.includes('dead-') && !`${before}`.includes('dead-'),
    );
    expect(dropped.map(({ build }) => build)).toContain('3.11.37-1');
  });
});

describe('settings that need another', () => {
  const idle = about(/^idle-setting$/);
  const type = (name) => [...CASSANDRA, `openshift_metrics_cassandra_storage_type=${name}`];
  const PROMETHEUS = 'openshift_cluster_monitoring_operator_prometheus_storage';
  const NFS = 'openshift_hosted_registry_storage_host=nfs.example.com';

  test.each([
    ['3.11.146', type('pv'), 0],
    ['3.11.146', CASSANDRA.slice(1), 0],
    ['3.10.149', type('dynamic'), 0],
    ['3.10.150', type('dynamic'), 1],
    ['3.11.121', type('dynamic'), 0],
    ['3.11.122', type('dynamic'), 1],
    ['3.11.0-0.34.0', [`${PROMETHEUS}_capacity=9Gi`], 0],
    ['3.11.0-0.35.0', [`${PROMETHEUS}_capacity=9Gi`], 1],
    ['3.11.146', [`${PROMETHEUS}_capacity=9Gi`, `${PROMETHEUS}_enabled=false`], 0],
    ['3.11.146', [NFS], 1],
    ['3.11.146', [NFS, 'openshift_hosted_registry_storage_kind=nfs'], 0],
    ['3.11.146', [usersWith('{SHA}x')], 1],
    ['3.11.146', [usersWith('{SHA}x'), HTPASSWD_PROVIDER], 0],
  ])('on %s, %j gives %i', (build, vars, count) => {
    expect(idle({ build, vars })).toHaveLength(count);
  });
});

describe('variables that their readers do not see', () => {
  const unseen = about(/^unseen-variable$/);

  test.each([
    ['3.11.146', 'openshift_hosted_registry_storage_nfs_options=x', 0],
    ['3.11.146', 'openshift_node_open_ports=[]', 0],
    ['3.10.79', 'openshift_use_crio=True', 0],
    ['3.11.146', 'openshift_metrics_install_metrics=True', 1],
  ])('on %s, %s on a node gives %i', (build, nodeVars, count) => {
    expect(unseen({ build, node: {}, nodeVars })).toHaveLength(count);
  });

  test('what the masters have too is seen', () => {
    const more = '[nodes:vars]\nopenshift_master_default_subdomain=apps.example.com\n';
    expect(unseen({ node: {}, more })).toEqual([]);
  });

  test('a host that the installer leaves alone need not be in OSEv3', () => {
    expect(unseen({ more: hostsIn(['bastion'], 'b.example.com') })).toEqual([]);
  });
});

describe('values that are misread', () => {
  const misread = about(/^value-misread$/);

  test.each([
    ['3.11.146', 'openshift_use_external_openvswitch=False', 0],
    ['3.11.146', 'openshift_use_external_openvswitch=no', 1],
    ['3.11.146', 'openshift_enable_service_catalog=false', 0],
    ['3.10.27', 'openshift_use_crio=false', 1],
    ['3.10.27-2', 'openshift_use_crio=false', 0],
    ['3.11.110', 'openshift_metrics_heapster_standalone=false', 0],
    ['3.11.110', `${CASSANDRA[0]}\nopenshift_metrics_heapster_standalone=false`, 1],
    ['3.11.111', `${CASSANDRA[0]}\nopenshift_metrics_heapster_standalone=false`, 0],
    ['3.11.217', `${CASSANDRA[0]}\nopenshift_metrics_hawkular_fips=false`, 0],
    ['3.11.218', `${CASSANDRA[0]}\nopenshift_metrics_hawkular_fips=false`, 1],
    ['3.10.0-0.32.0', 'openshift_node_dnsmasq_no_negcache=false', 0],
    ['3.10.0-0.33.0', 'openshift_node_dnsmasq_no_negcache=false', 1],
    ['3.11.146', 'openshift_repos_enable_testing=false', 1],
    ['3.11.146', 'openshift_repos_enable_testing=false\nopenshift_enable_origin_repo=false', 0],
    ['3.11.146', 'openshift_enable_service_catalog=False # for now', 0],
    ['3.11.146', 'openshift_master_session_name="a # b"', 0],
    ['3.11.146', 'remark=a # b', 0],
  ])('on %s, %s gives %i', (build, line, count) => {
    expect(misread({ build, vars: [line] })).toHaveLength(count);
  });
});

describe('keys that are set twice', () => {
  const repeated = (given) => about(/^repeated-key$/)(given).map(({ message, line }) => [message, line]);
  const twice = (key, first, second) => [
    [`${key} is set on line ${first} and again on line ${second}, to different values`, second],
  ];

  test("on two of a host's lines", () => {
    const more = hostsIn(['etcd'], 'm.example.com openshift_node_group_name=node-config-infra');
    expect(repeated({ more })).toEqual(twice('openshift_node_group_name', 12, 14));
  });

  test('in a file of variables, however deep', () => {
    const files = { 'group_vars/all.yml': 'site:\n  rack: 1\n  rack: 2\n  row: 1\n  row: 1\n' };
    expect(repeated({ files })).toEqual(twice('rack', 2, 3));
  });

  test('in a YAML inventory', () => {
    const groups = ['masters', 'etcd', 'nodes'].map((group) => `    ${group}: { hosts: { m.example.com: } }`);
    const text = ['OSEv3:', '  vars: { a: 1 }', '  vars: { b: 1 }', '  children:', ...groups].join('\n');
    expect(repeated({ inventory: text })).toEqual(twice('vars', 2, 3));
  });

  test.each([
    ['the same value', { vars: ['debug_level=2', 'debug_level = 2'] }],
    ['another spelling of it', { vars: ['ansible_become=yes', 'ansible_become=True'] }],
    ['another group', { vars: ['debug_level=2'], more: '[masters:vars]\ndebug_level=4\n' }],
    ['dicts that Ansible merges', { ansible: '2.9', vars: ["site={'a': 1}", "site={'b': 1}"] }],
  ])('%s is no repeat', (_, given) => {
    expect(repeated(given)).toEqual([]);
  });
});

describe('htpasswd entries', () => {
  const unhashed = about(/^unhashed-password$/);

  test.each(['$apr1$salt$hash', '$2y$05$hash', '{SHA}hash='])('%s can be checked', (hash) => {
    expect(unhashed({ vars: [HTPASSWD_PROVIDER, usersWith(hash)] })).toEqual([]);
  });

  test('a file that the installer does not manage is let be', () => {
    const vars = [HTPASSWD_PROVIDER, usersWith('hunter2'), 'openshift_master_manage_htpasswd=false'];
    expect(unhashed({ vars })).toEqual([]);
  });

  test('a file beside the inventory is read, and not shown', () => {
    const vars = [HTPASSWD_PROVIDER, 'openshift_master_htpasswd_file={{ inventory_dir }}/users'];
    const findings = unhashed({ vars, files: { users: 'ann:{SHA}hash=\nbob:hunter2\n' } });
    expect(causes(findings)).toEqual(['unhashed-password plain-text']);
    expect(JSON.stringify(findings)).not.toContain('hunter2');
  });
});

test('several masters need a cluster hostname, unless a refusal says so', () => {
  const missing = about(/^no-cluster-hostname$/);
  expect(missing({ build: '3.11.154', ...secondMaster() })).toHaveLength(1);
  expect(missing({ build: '3.11.155', ...secondMaster() })).toEqual([]);
  expect(missing({ vars: [CLUSTER_NAME], ...secondMaster() })).toEqual([]);
  expect(missing({})).toEqual([]);
});

test('skip_sanity_checks is let be where it hides nothing, and a removed variable is named once', () => {
  const found = about(/^(skipped-check|dead-variable)$/);
  expect(found({ vars: ['skip_sanity_checks=True'] })).toEqual([]);
  expect(found({ vars: ['skip_sanity_checks=True', 'oreg_url_node=x'] })).toMatchObject([
    { id: 'skipped-check', variable: 'oreg_url_node', line: 8 },
  ]);
});
