/** The text of docs/stops.md. */
import { dirname } from 'node:path';
import countBy from 'lodash/countBy.js';
import groupBy from 'lodash/groupBy.js';
import sortBy from 'lodash/sortBy.js';

export const PAGE = 'docs/stops.md';

export const STATUSES = {
  modelled:
    'The model has a check for that file and task. Where the name does not tell the task, the last column does.',
  'needs a live cluster':
    'It runs or fails only on what a real host or the cluster answers, so it is no refusal. A finding may still foresee it, as for a selector that matches no node.',
  'cannot fail': 'Its condition never holds where these playbooks reach it, unless `-e` overrides what they set.',
  'not modelled': 'The inventory could make it fail, and the model would not say so.',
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

This page lists each \`fail\` and \`assert\` that the eight playbooks reach through their imports, includes and roles.
A task without a name goes by its action, as Ansible prints it. A run can also stop at other tasks, as when a value has
the wrong shape. The model knows many of those too, and they are not listed here.

${table(['Status', 'Meaning', ...tags], summary)}

\`node scripts/stops.js CHECKOUT...\` writes this page from a checkout of each build and from the model. The tasks whose
status it cannot derive are classed by hand in \`scripts/stops/by-hand.yaml\`.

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
