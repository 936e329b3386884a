import { hasMember, OPTIONAL_PATH } from '../refusals/component-shapes.ts';
import { allOf, type Condition, not, on } from '../refusals/conditions.ts';
import { firstMasterHasUrls } from '../refusals/new-hosts.ts';
import type { Step } from '../runtime/run.ts';
import { componentPlaybook, componentRole } from './component.ts';

const SWITCH = 'openshift_web_console_install';

/** Initialisation then switches it off, which only an extra var can undo. */
const webConsoleIsDisabled: Condition = ({ vars }) => {
  const subtype = vars.peek('openshift_deployment_subtype') ?? vars.peek('deployment_subtype');
  const isListed = hasMember(vars.peek('osm_disabled_features'), 'WebConsole');
  return (subtype === 'registry' || isListed) && vars.definition(SWITCH)?.owner !== 'extra vars';
};

const hasWebConsole = allOf(not(webConsoleIsDisabled), on(SWITCH, true));
const hasConsole = on('openshift_console_install', true);

export const webConsoleRole = componentRole('openshift_web_console', hasWebConsole);

export const adminConsoleRole = componentRole('openshift_console', hasConsole, {
  file: 'tasks/install.yml',
  task: 'set_fact',
  rows: [
    {
      when: allOf(
        ({ does }) => does.consoleHasPicker,
        hasWebConsole,
        on('openshift_web_console_enable_context_selector', true),
      ),
      check: firstMasterHasUrls,
    },
    {
      when: ({ does }) => does.consoleTakesCertificate,
      rows: ['cert', 'key', 'ca'].map((part) => ({ variable: `openshift_console_${part}`, shape: OPTIONAL_PATH })),
    },
  ],
});

export const WEB_CONSOLE_PARTS: readonly Step[] = [
  componentPlaybook('openshift-web-console', hasWebConsole),
  webConsoleRole,
];
export const ADMIN_CONSOLE_PARTS: readonly Step[] = [
  componentPlaybook('openshift-console', hasConsole),
  adminConsoleRole,
];
