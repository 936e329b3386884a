/** The playbook that `factsim gather` prints. */

import { fileURLToPath } from 'node:url';
import { MASTER_PATHS } from '../../contract/master-config.ts';
import { NODE_CONFIG_PATHS } from '../../contract/node-config.ts';
import { knownPaths } from '../../contract/paths.ts';
import { readText } from '../disk.ts';

/** Documents and the contents of files may hold anything. */
const PLAIN_KINDS: readonly string[] = ['text', 'commaList', 'scalar', 'list'];

/** All that may leave a host of each file. `*` stands for each item of a list. */
function wantedPaths(): Record<string, string[]> {
  const stored = [...knownPaths()].filter(
    ([path, kind]) => path.startsWith('localFacts.') && PLAIN_KINDS.includes(kind),
  );
  const networks = ['clusterNetworkCIDR', 'hostSubnetLength', 'clusterNetworks.*.hostSubnetLength'];
  return {
    stored: stored.map(([path]) => path.replace('localFacts.', '')),
    master: [
      ...Object.values(MASTER_PATHS).map((path) => path.replace('[0]', '.*')),
      ...networks.map((key) => `networkConfig.${key}`),
      'projectConfig.defaultNodeSelector',
    ],
    node: [
      ...Object.values(NODE_CONFIG_PATHS).flatMap((paths) => paths.map((path) => path.replace('[0]', ''))),
      'kubeletArguments.cloud-provider',
    ],
  };
}

/** The build copies the two files beside the bundle. */
const shipped = (name: string): string => readText(fileURLToPath(new URL(`./gather/${name}`, import.meta.url)));

export function gatherPlaybook(): string {
  const lists = Object.entries(wantedPaths()).map(
    ([file, paths]) => `      ${file}:\n${paths.map((path) => `        - ${path}\n`).join('')}`,
  );
  const script = shipped('collect.py').replace(/^(?=.)/gm, '      ');
  return `${shipped('playbook.yaml')}    factsim_wanted:\n${lists.join('')}    factsim_script: |\n${script}`;
}
