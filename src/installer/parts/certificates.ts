/** The masters' facts and certificates. */
import { isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { allOf, type Condition, isSet, not, on } from '../refusals/conditions.ts';
import { eachTurn } from '../refusals/loops.ts';
import { CA } from '../refusals/masters.ts';
import type { Row } from '../refusals/rows.ts';
import { filesOf, lookedUpFile, type Shape, TEXT, withKeys } from '../refusals/shapes.ts';
import { releaseHasSchedulerDefaults } from '../refusals/versions.ts';
import { masters } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { masterFacts, namedCertificateFacts } from '../steps/masters.ts';
import { completeNamedCertificates, FILE_KEYS, NAMED_CERTIFICATES } from '../tasks/named-certificates.ts';
import { part } from './part.ts';

const file = 'tasks/main.yml';
const SUBDOMAIN = 'openshift_master_default_subdomain';
const NOT_BLANK: Shape = { wants: 'a domain, which metrics need', fault: 'is blank', fits: (value) => value !== '' };

export function caFile(provider: string): Row {
  const variable = `openshift_master_${provider}_ca_file`;
  return { variable, shape: lookedUpFile(variable) };
}

function metricsRows(style: Behaviours['masterFactsCheckMetrics'], switched: string, hostname: string): Row {
  return {
    when: ({ does }) => does.masterFactsCheckMetrics === style,
    reason: 'metrics',
    rows: [
      {
        task: 'Verify required variables are set',
        when: on(switched),
        rows: [
          { variable: SUBDOMAIN, shape: NOT_BLANK },
          { when: not(isSet(SUBDOMAIN)), variable: 'osm_default_subdomain', shape: NOT_BLANK },
        ],
      },
      { task: 'Set g_metrics_hostname', variable: hostname, shape: TEXT },
    ],
  };
}

const MASTER_FACTS: readonly Row[] = [
  metricsRows('hosted-variables', 'openshift_hosted_metrics_deploy', 'openshift_hosted_metrics_public_url'),
  metricsRows('metrics-variables', 'openshift_metrics_install_metrics', 'openshift_metrics_hawkular_hostname'),
  {
    task: 'Set master facts',
    rows: [caFile('ldap'), caFile('openid'), { ...caFile('github'), when: ({ does }) => does.storesGithubCa }],
  },
  { task: 'Set Default scheduler predicates and priorities', check: releaseHasSchedulerDefaults },
];

export function masterFactsRole(hosts: Hosts): Step {
  return part('roles/openshift_master_facts', { hosts, file, rows: MASTER_FACTS });
}

export function masterFactsParts(hosts: Hosts): Steps {
  return [masterFactsRole(hosts), masterFacts(hosts)];
}

const isFirst: Condition = (host) => host === host.run.groups.masters[0];
const areRemote = allOf(({ does }) => does.takesRemoteCertificates, on('openshift_named_certificates_from_remote'));
const LANDINGS = {
  certfile: 'Land named certificates',
  keyfile: 'Land named certificate keys',
  cafile: 'Land named CA certificates',
};

function pathsUnder(key: string, value: Value): (Value | undefined)[] {
  const entries = rendered(value);
  return Array.isArray(entries) ? entries.filter(isDict).map((entry) => entry[key]) : [];
}

export const namedCertificates = part('roles/openshift_named_certificates', {
  hosts: masters,
  file,
  reason: 'named-certificate',
  when: isSet(NAMED_CERTIFICATES),
  rows: [
    {
      task: 'set_fact',
      when: isFirst,
      check: (host) => {
        const completed = completeNamedCertificates(host);
        return !Array.isArray(completed) && completed;
      },
    },
    {
      task: LANDINGS.certfile,
      when: not(isFirst),
      variable: NAMED_CERTIFICATES,
      shape: eachTurn(withKeys('certfile', 'keyfile')),
    },
    {
      when: not(areRemote),
      rows: FILE_KEYS.map((key) => ({
        task: LANDINGS[key],
        variable: NAMED_CERTIFICATES,
        shape: filesOf(NAMED_CERTIFICATES, (value) => pathsUnder(key, value)),
      })),
    },
  ],
});

/** The role asks that host for a variable that only the first master is given. */
const FIRST_MASTER: Shape = {
  wants: "the first master's name",
  fits: (name, { run }) => name === run.groups.firstMaster?.name || run.mentioned.has('first_master_client_binary'),
};

export const CUSTOM_CA: readonly Row[] = [
  { task: 'fail', variable: CA, shape: withKeys('certfile', 'keyfile') },
  {
    task: 'Deploy master ca certificate',
    when: isFirst,
    variable: CA,
    shape: filesOf(CA, (ca) => (isDict(ca) ? [ca.certfile, ca.keyfile] : [])),
  },
];

export const ADDITIONAL_CA: Row = {
  task: 'Deploy additional ca',
  variable: 'openshift_additional_ca',
  shape: filesOf('openshift_additional_ca'),
};

const authority = part('roles/openshift_ca', {
  hosts: masters,
  file,
  reason: 'ca-certificate',
  rows: [
    ...CUSTOM_CA,
    ADDITIONAL_CA,
    {
      task: 'Test local loopback context',
      when: isFirst,
      variable: 'openshift_ca_host',
      shape: FIRST_MASTER,
      remedy: 'Remove it.',
    },
  ],
});

const refreshed: Hosts = ({ does, groups }) => (does.refreshesAllMasters ? groups.everyMaster : groups.masters);

/** `playbooks/openshift-master/private/certificates.yml` */
export const certificateParts: Steps = [
  ...masterFactsParts(refreshed),
  namedCertificates,
  namedCertificateFacts,
  authority,
  part('roles/openshift_master_certificates', { hosts: masters }),
];
