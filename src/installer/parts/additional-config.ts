/** The roles that the first master runs once the control plane is up. */
import { isTruthy, type Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { allOf, equals, not, on } from '../refusals/conditions.ts';
import { eachTurn } from '../refusals/loops.ts';
import { BARE_CONDITION, ITERABLE, isIterable, required, withKeys } from '../refusals/shapes.ts';
import { firstMaster } from '../runtime/hosts.ts';
import type { Step, Steps } from '../runtime/run.ts';
import { isEnterprise } from '../tasks/images.ts';
import { autoscalerRole } from './add-ons.ts';
import { part } from './part.ts';

const IN_ROLE = { hosts: firstMaster, file: 'tasks/main.yml', reason: 'master-settings' } as const;
const MANAGE_TEMPLATE = 'openshift_project_request_template_manage';

const cockpit = part('roles/cockpit', {
  ...IN_ROLE,
  when: allOf(isEnterprise, on('osm_use_cockpit', true), not(equals('openshift_deployment_subtype', 'registry'))),
  rows: [
    {
      task: 'Install cockpit-ws',
      when: ({ does }) => does.joinsCockpitPlugins,
      variable: 'osm_cockpit_plugins',
      shape: { wants: 'a list of packages', fits: (value) => isIterable(rendered(value)) },
    },
  ],
});

const FALSE_EXPRESSIONS: readonly (Value | undefined)[] = ['false', 'False', 'none', 'None', '0'];

/** `switchIsBare` where the playbook's `when` has no `bool` filter. */
export function projectRequestTemplate(switchIsBare: boolean): Step {
  return part('roles/openshift_project_request_template', {
    ...IN_ROLE,
    when: ({ vars }) => {
      const value = vars.peek(MANAGE_TEMPLATE);
      return switchIsBare ? isTruthy(value) && !FALSE_EXPRESSIONS.includes(value) : toBool(value);
    },
    rows: [
      {
        task: 'Create temp file for template',
        when: () => switchIsBare,
        variable: MANAGE_TEMPLATE,
        shape: BARE_CONDITION,
      },
      { task: 'Apply template modifications', variable: 'openshift_project_request_template_edits', shape: ITERABLE },
    ],
  });
}

export const examples = part('roles/openshift_examples', {
  ...IN_ROLE,
  when: on('openshift_install_examples', true),
  file: 'tasks/stream_secrets.yml',
  reason: 'registry-credentials',
  rows: [
    {
      task: 'Create imagestream import secret for oreg_url',
      when: (host) =>
        host.does.examplesGetPullSecret &&
        host.vars.has('oreg_auth_password') &&
        host.vars.flag('openshift_examples_load_rhel', isEnterprise(host)),
      variable: 'oreg_auth_user',
      shape: required('the user whose password oreg_auth_password is'),
    },
    {
      task: 'Create imagestream import secrets for any additional registries',
      when: ({ does }) => does.logsInToRegistries === 'several',
      variable: 'openshift_additional_registry_credentials',
      shape: eachTurn(withKeys('host', 'user', 'password')),
    },
  ],
});

const autoscaler = autoscalerRole(on('openshift_cluster_autoscaler_deploy'));

export const manageIq = part('roles/openshift_manageiq', {
  hosts: firstMaster,
  when: on('openshift_use_manageiq', true),
});

/** `playbooks/openshift-master/private/additional_config.yml`, but for its network plugins and cloud providers. */
export function additionalConfigParts(does: Behaviours): Steps {
  return [
    projectRequestTemplate(does.requestTemplateSwitchIsBare),
    examples,
    does.hasAutoscaler && autoscaler,
    manageIq,
    cockpit,
  ];
}
