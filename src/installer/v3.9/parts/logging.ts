import { toBool } from '../../../ansible/templates/bool.ts';
import { componentPlaybook } from '../../parts/component.ts';
import { CLAIM_SIZES, EXTERNAL_NAMES, FLUENTD_SELECTOR, LOGGING_PROJECT } from '../../parts/logging.ts';
import {
  curatorRole,
  eventRouterRole,
  fluentdRole,
  kibanaRole,
  loggingRole,
  logs,
  muxRole,
} from '../../parts/logging-pods.ts';
import type { Row } from '../../refusals/rows.ts';
import { LIST } from '../../refusals/shapes.ts';
import type { Step } from '../../runtime/run.ts';
import { isEnterprise } from '../../tasks/images.ts';

const PREVIEW: Row = {
  task: 'assert',
  when: isEnterprise,
  variable: 'openshift_logging_es5_techpreview',
  shape: { wants: 'false', fault: 'is on, but only origin has Elasticsearch 5', fits: (value) => !toBool(value) },
};

const MUX_LISTS = ['openshift_logging_mux_namespaces', 'openshift_logging_mux_default_namespaces'];

/** The two are joined, which two texts can be as well. */
const MUX_NAMESPACES: Row = {
  task: 'Add mux namespaces',
  when: ({ vars }) => !MUX_LISTS.every((variable) => typeof vars.peek(variable) === 'string'),
  rows: MUX_LISTS.map((variable) => ({ variable, shape: LIST })),
};

export const LOGGING_PARTS: readonly Step[] = [
  componentPlaybook('openshift-logging', logs),
  loggingRole('', logs, [
    FLUENTD_SELECTOR,
    PREVIEW,
    LOGGING_PROJECT,
    { when: ({ does }) => does.searchesElasticsearchName, rows: [EXTERNAL_NAMES] },
    CLAIM_SIZES,
  ]),
  kibanaRole('tasks/main.yaml'),
  curatorRole('Generate Curator deploymentconfig'),
  muxRole(MUX_NAMESPACES),
  fluentdRole,
  eventRouterRole,
];
