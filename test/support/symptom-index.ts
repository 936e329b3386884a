/** The tables of docs/symptoms.md, made of what the model says of the scenarios, the examples and the recordings. */
import countBy from 'lodash/countBy.js';
import groupBy from 'lodash/groupBy.js';
import once from 'lodash/once.js';
import sortBy from 'lodash/sortBy.js';
import uniq from 'lodash/uniq.js';
import uniqBy from 'lodash/uniqBy.js';
import upperFirst from 'lodash/upperFirst.js';
import { checkpointTasks } from '../../src/builds/checkpoint-tasks.ts';
import { FURTHER } from '../../src/builds/logged-tasks.ts';
import { CHECKPOINT_ORDER, CHECKPOINTS } from '../../src/contract/checkpoints.ts';
import { REASONS } from '../../src/contract/refusal.ts';
import { loadCase } from '../../src/load/case.ts';
import { sentence } from '../../src/report/findings.ts';
import { readTables } from '../../src/scenario/load.ts';
import { player } from '../../src/scenario/play.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { EXAMPLES } from '../invariants/causes/all.ts';
import { anchorOf, table } from './markdown.ts';
import { RECORDING_FILES, readRecordings } from './recordings.ts';
import { findingsFor } from './results.ts';

/** By checkpoint or reason, a few words of the installer's message. A test holds them to the reader of logs. */
export const TELLING_WORDS = {
  'control-plane': 'Control plane pods',
  'master-node': 'Node start failed',
  'node-service': 'Node failed to start',
  api: 'API did not',
  approval: 'csr for nodes',
  'service-catalog': 'Catalog install',
  'deployment-type': 'openshift_deployment_type',
  'image-tag-format': 'openshift_image_tag',
  'pkg-version-format': 'openshift_pkg_version',
  'release-format': 'openshift_release',
  'network-plugins': 'openshift_use_openshift_sdn',
  'hostname-length': '63 characters',
  'session-secrets': 'openshift_master_session_',
  storage: 'openshift_enable_unsupported_configurations',
  'htpasswd-file': 'HTPasswdPasswordIdentityProvider',
  'invalid-json': 'json format',
  'registry-credentials': 'oreg_auth_user',
  'registry-allow-list': 'allowedRegistriesForImport',
  'removed-variable': 'removed variables',
  'undefined-variable': "'NAME' is undefined",
  'unsupported-release': 'short_version',
  'identity-provider': 'filter on a list of identity',
};

/** Of each scenario that links to a report: the refusal in its first row, or else the finding that shows first. */
const reported = once(() =>
  readTables()
    .filter(({ links }) => links?.length)
    .flatMap(({ rows: [row] }) => {
      const { failure, findings } = player(row)(row.builds[0]).at(-1);
      const order = ({ stopsAt }) => (stopsAt ? CHECKPOINT_ORDER.indexOf(stopsAt) : Infinity);
      return failure ?? sortBy(findings, order, 'severity')[0] ?? [];
    }),
);

const symptomOf = ({ reason, stopsAt, id }) => reason ?? stopsAt ?? id;
const reportCounts = once(() => countBy(reported(), symptomOf));
const mostReportedFirst = (symptoms: string[]) => sortBy(symptoms, (symptom) => -(reportCounts()[symptom] ?? 0));

const mostCommonFirst = (items, key) => sortBy(Object.values(groupBy(items, key)), ({ length }) => -length).flat();

const findings = once(() => [
  ...mostCommonFirst(
    reported().filter(({ id }) => id),
    'id',
  ),
  ...Object.entries(EXAMPLES).flatMap(([id, examples]) =>
    examples.flatMap(
      ([, given]) => findingsFor(given).find((found) => found.id === id && found.cause !== 'unexplained') ?? [],
    ),
  ),
]);

const refusals = once(() =>
  RECORDING_FILES.flatMap(readRecordings)
    .filter(({ expect }) => expect.failure)
    .map(loadCase)
    .map(({ setup, build }) => simulate(setup, build).failure),
);

const code = (text: string) => `\`${text}\``;
/** Outside code, Markdown would take these for its own. */
const plain = (text: string) => text.replace(/`[^`]*`|[<*$]/g, (part) => (part.length > 1 ? part : `\\${part}`));
const cell = (text: string) => plain(text).replaceAll('|', '\\|');
const taskName = (task: string) => code(task.replace(/\{\{.*?\}\}/g, 'NAME'));
const ownTasks = (checkpoint: string) => checkpointTasks(checkpoint).map(({ task }) => task);
const furtherTasks = (checkpoint: string) => FURTHER.flatMap(([[first], names]) => (first === checkpoint ? names : []));
const words = (symptom: string) => (TELLING_WORDS[symptom] ? code(TELLING_WORDS[symptom]) : '');
const lookFor = (symptom: string) =>
  words(symptom) && !CHECKPOINTS[symptom]?.symptom.includes(TELLING_WORDS[symptom])
    ? ` The error may say ${words(symptom)}.`
    : '';
const heading = (checkpoint: string) => upperFirst(CHECKPOINTS[checkpoint].title);

const stoppingAt = (checkpoint: string) =>
  uniqBy(
    [
      ...findings().filter(({ stopsAt }) => stopsAt === checkpoint),
      ...findings().filter(({ alsoAt }) => alsoAt?.includes(checkpoint)),
    ],
    'id',
  );

function mostReported() {
  const symptoms = mostReportedFirst(Object.keys(reportCounts())).filter((symptom) => reportCounts()[symptom] >= 3);
  const row = (symptom: string) => {
    if (symptom in REASONS) return [REASONS[symptom] + lookFor(symptom), `[${code(symptom)}](#the-installer-refuses)`];
    if (symptom in CHECKPOINTS)
      return [
        `${taskName(ownTasks(symptom).at(-1))} fails. ${CHECKPOINTS[symptom].symptom}`,
        `[${heading(symptom)}](#${anchorOf(heading(symptom))})`,
      ];
    const { symptom: seen } = reported().find((found) => symptomOf(found) === symptom);
    return [cell(seen), `[${code(symptom)}](#the-run-finishes-but-something-is-wrong)`];
  };
  return table(
    ['What you see', 'Go to', 'Reports'],
    symptoms.map((symptom) => [...row(symptom), reportCounts()[symptom]]),
  );
}

function failedTasks() {
  const section = (checkpoint: string) =>
    [
      `### ${heading(checkpoint)}`,
      `${CHECKPOINTS[checkpoint].symptom}${lookFor(checkpoint)} In the log, the task is called:`,
      uniq([...ownTasks(checkpoint), ...furtherTasks(checkpoint)].map((task) => `- ${taskName(task)}`)).join('\n'),
      table(
        ['Finding', 'An example', 'Its remedy'],
        stoppingAt(checkpoint).map(({ id, message, remedy }) => [code(id), cell(sentence(message)), cell(remedy)]),
      ),
    ].join('\n\n');
  const checkpoints = CHECKPOINT_ORDER.filter((checkpoint) => stoppingAt(checkpoint).length > 0);
  return mostReportedFirst(checkpoints).map(section).join('\n\n');
}

function refusedRuns() {
  // A task without a name goes by its action, which tells a reader little.
  const telling = sortBy(mostCommonFirst(refusals(), 'message'), ({ task }) => !task?.includes(' '));
  const row = (reason: string) => {
    const { task, message, remedy } = telling.find((refusal) => refusal.reason === reason);
    return [
      cell(REASONS[reason]) + lookFor(reason),
      code(reason),
      `${cell(sentence(message))} The task is ${taskName(task)}.`,
      cell(remedy),
    ];
  };
  return table(
    ['What is wrong', 'Reason', 'An example', 'Its remedy'],
    mostReportedFirst(Object.keys(REASONS)).map(row),
  );
}

function finishedRuns() {
  const byId = groupBy(
    findings().filter(({ stopsAt }) => !stopsAt),
    'id',
  );
  const row = ([{ symptom, id, message, remedy }]) => [cell(symptom), code(id), cell(sentence(message)), cell(remedy)];
  return table(
    ['What you see', 'Finding', 'An example', 'Its remedy'],
    mostReportedFirst(Object.keys(byId)).map((id) => row(byId[id])),
  );
}

export const SYMPTOM_TABLES = { mostReported, failedTasks, refusedRuns, finishedRuns };
