/** The text of docs/stops.md. */
import { dirname } from 'node:path';
import countBy from 'lodash/countBy.js';
import groupBy from 'lodash/groupBy.js';
import sortBy from 'lodash/sortBy.js';

export const PAGE = 'docs/stops.md';

export const STATUSES = {
  modelled: 'The model has this check. If several tasks in a file have the same name, "Rests on" tells them apart.',
  'needs a live cluster':
    'The task depends on what a real host or the cluster answers, so the model gives no refusal. A finding may still predict it, such as a selector that matches no node.',
  'cannot fail':
    'The condition of the task never holds in these playbooks, unless `-e` overrides a variable that they set.',
  'not modelled': 'An inventory could make the task fail, and the model would not say so.',
};

const folderOf = (file) => dirname(file).split('/', 2).join('/');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const escaped = (text) => text.replace(/[|*<]/g, '\\$&');

export function formatPage(stops, tags) {
  const counts = tags.map((tag) =>
    countBy(
      stops.filter(({ builds }) => builds.includes(tag)),
      'status',
    ),
  );
  const summary = Object.entries(STATUSES).map(([status, says]) => [
    status,
    says,
    ...counts.map((count) => count[status] ?? 0),
  ]);
  const sections = Object.entries(groupBy(sortBy(stops, 'file'), ({ file }) => folderOf(file))).map(
    ([folder, some]) => {
      const rows = some.map(({ file, name, builds, status, why }) => [
        `\`${file.slice(folder.length + 1)}\``,
        escaped(name),
        builds.join(', '),
        status,
        why,
      ]);
      return `## ${folder}\n\n${table(['File', 'Task', 'Builds', 'Status', 'Rests on'], rows)}`;
    },
  );
  return `# Where the installer stops

This page lists every \`fail\` and \`assert\` task that the eight playbooks reach through their imports, includes and roles.
If your run stopped at one of them, look up the task's name here to see whether factsim can predict that.

A task without a name is listed as \`fail\` or \`assert\`, as Ansible prints it. The column "Rests on" gives the variable or the
answer on which the task depends, or the reason why it cannot fail. A run can also stop at other tasks, for example when a value
has the wrong type. The model predicts many of those too, but they are not listed here.

${table(['Status', 'Meaning', ...tags], summary)}

\`node scripts/stops.js CHECKOUT...\` generates this page from the model and from a checkout of each of the two builds. Where the
script cannot derive a task's status, it takes a model-labelled one from \`scripts/stops/by-hand.yaml\`.

${sections.join('\n\n')}
`;
}

/** The stops of a page, one for each build. */
export function parsePage(text) {
  return text
    .split(/^## /m)
    .slice(1)
    .flatMap((section) => {
      const [folder, , , , ...lines] = section.trim().split('\n');
      return lines.flatMap((line) => {
        const [file, name, builds, status, why] = line
          .slice(1, -1)
          .split(/(?<!\\)\|/)
          .map((cell) => cell.trim());
        const stop = { file: `${folder}/${file.slice(1, -1)}`, name: name.replace(/\\(.)/g, '$1'), status, why };
        return builds.split(', ').map((build) => ({ ...stop, build }));
      });
    });
}
