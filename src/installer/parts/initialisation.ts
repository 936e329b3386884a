/** What initialisation does beside resolving facts, and the health checks that follow it. */
import { isDict, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { not, on, truthy } from '../refusals/conditions.ts';
import { eachTurn } from '../refusals/loops.ts';
import { kernelIsRecent, selinuxIsOn } from '../refusals/machines.ts';
import type { Row } from '../refusals/rows.ts';
import { isIterable, itemsOf, required, type Shape, withKeys } from '../refusals/shapes.ts';
import type { Host } from '../runtime/host.ts';
import { all, firstMaster } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { isEnterprise } from '../tasks/images.ts';
import { part } from './part.ts';

function orEmpty(shape: Shape): Shape {
  return { ...shape, fits: (value, host) => itemsOf(value)?.length === 0 || shape.fits(value, host) };
}

function subscribes(host: Host): boolean {
  const has = (name: string): boolean => host.vars.has(`rhsub_${name}`);
  return isEnterprise(host) && ((has('user') && has('pass')) || (has('ak') && has('orgid')));
}

const ADDITIONAL_REPOSITORIES: Row = {
  file: 'tasks/main.yaml',
  task: 'Create any additional repos that are defined',
  when: ({ does }) => !does.asksForAtomicAgain,
  variable: 'openshift_additional_repos',
  shape: orEmpty(eachTurn(withKeys('name', 'baseurl'))),
};

export function repositoryParts(hosts: Hosts): Steps {
  return [
    part('roles/rhel_subscribe', { hosts, when: subscribes }),
    part('roles/openshift_repos', { hosts, reason: 'host-settings', rows: [ADDITIONAL_REPOSITORIES] }),
  ];
}

export function basePackages(hosts: Hosts): Step {
  const rows = [{ file: 'base_packages.yml', task: 'Ensure minimum kernel version', check: kernelIsRecent }];
  return part('playbooks/init', { hosts, rows });
}

/** The last play of the sanity checks, which only some playbooks give any hosts. */
export function nodePrerequisites(hosts: Hosts): Step {
  const rows = [{ file: 'sanity_checks.yml', task: 'Verify SELinux is enabled', check: selinuxIsOn }];
  return part('playbooks/init', { hosts, when: not(truthy('skip_sanity_checks')), rows });
}

const ACI_DEPLOYMENT: Row = {
  file: 'validate_aci_params.yml',
  task: 'Verify Aci deployment file variable is defined',
  reason: 'network-plugins',
  when: (host) => host.does.installsAci !== 'no' && on('openshift_use_aci')(host),
  variable: 'aci_deployment_yaml_file',
  shape: required("the path of ACI's deployment file on the first master"),
};

const CERTIFICATES = 'openshift_master_named_certificates';

function certificatesIn(value: Value): Value[] {
  return Array.isArray(value) ? value.flatMap(certificatesIn) : [value];
}

const CERTIFICATE_LIST: Shape = orEmpty({
  wants: 'a list of dictionaries',
  fits: (value) => Array.isArray(value) && certificatesIn(value).every(isIterable),
});

const WITH_SIGNER: Shape = orEmpty({
  wants: 'a list with a cafile',
  fault: 'has no certificate with a cafile',
  fits: (value) =>
    !Array.isArray(value) || certificatesIn(value).some((item) => isDict(item) && (item.cafile ?? null) !== null),
});

const CERTIFICATE_SIGNER: Row = {
  file: 'validate_cert_params.yml',
  task: 'Fail if the cafile is not configured when using openshift_master_named_certificates',
  reason: 'named-certificate',
  when: ({ does }) => does.needsNamedCertificateCa,
  rows: [
    { variable: CERTIFICATES, shape: CERTIFICATE_LIST },
    {
      when: not(truthy('openshift_named_certificate_omit_cafile')),
      variable: CERTIFICATES,
      shape: WITH_SIGNER,
      remedy: "Add the signer's file as cafile, or set openshift_named_certificate_omit_cafile=true.",
    },
  ],
};

export function lateInitialisationParts(_does: Behaviours): Steps {
  return [part('playbooks/init', { hosts: firstMaster, rows: [ACI_DEPLOYMENT, CERTIFICATE_SIGNER] })];
}

/** Each check asks the live host, so none is bound to fail. */
export function healthChecks(hosts: Hosts = all): Step {
  return part('playbooks/openshift-checks', { hosts });
}
