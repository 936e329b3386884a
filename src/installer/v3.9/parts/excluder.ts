import { part } from '../../parts/part.ts';
import type { Condition } from '../../refusals/conditions.ts';
import { TEXT } from '../../refusals/shapes.ts';
import type { Hosts, Step } from '../../runtime/run.ts';

/** The first of them that is set decides. */
const SWITCHES = [
  'openshift_enable_docker_excluder',
  'enable_docker_excluder',
  'openshift_enable_excluders',
  'enable_excluders',
];

const excludesDocker: Condition = ({ vars }) => {
  const chosen = SWITCHES.find((name) => vars.has(name));
  return chosen === undefined || vars.flag(chosen, true);
};

/** No earlier task is bound to need the package version as text. */
export function dockerExcluder(hosts: Hosts): Step {
  return part('roles/openshift_excluder', {
    hosts,
    file: 'tasks/install.yml',
    task: 'Install docker excluder - yum',
    when: excludesDocker,
    rows: [{ variable: 'openshift_pkg_version', shape: TEXT }],
  });
}
