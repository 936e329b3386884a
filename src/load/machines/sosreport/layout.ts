/** Where sos keeps what is read here. Each file's likeliest path comes first. */

import { basename } from 'node:path';
import { HOST_FILES } from '../host-files.ts';

export const COMMANDS_FOLDER = 'sos_commands';

const output = (plugins: string, ...names: string[]): string[] =>
  plugins.split(' ').flatMap((plugin) => names.map((name) => `${COMMANDS_FOLDER}/${plugin}/${name}`));

/** The plugin `general` became `host` in sos 3.6. A name without a folder is a link at the top of the report. */
export const SOS_PATHS = {
  hostname: [...output('host general', 'hostname'), 'hostname', 'proc/sys/kernel/hostname', 'etc/hostname'],
  fqdn: output('host general', 'hostname_-f'),
  addresses: [...output('networking', 'ip_-d_address', 'ip_address', 'ip_-o_addr', 'ip_addr'), 'ip_addr'],
  links: output('networking', 'ip_-s_-d_link', 'ip_-s_link'),
  routes: [...output('networking', 'ip_route_show_table_all', 'ip_route', 'route_-n'), 'ip_route', 'route'],
  hosts: ['etc/hosts'],
  resolver: ['etc/resolv.conf'],
  kernel: [...output('kernel', 'uname_-a'), 'uname'],
  release: ['etc/redhat-release', 'etc/centos-release'],
  hardware: [...output('hardware', 'dmidecode'), 'dmidecode'],
  packages: ['installed-rpms'],
  dockerImages: output('docker', 'docker_images'),
  crioImages: output('crio', 'crictl_images'),
  services: ['origin', 'atomic-openshift'].flatMap((name) => [
    `etc/sysconfig/${name}-master-controllers`,
    `etc/sysconfig/${name}-node`,
  ]),
};

/** Commands whose files are named by their arguments. */
export const SOS_OUTPUTS = {
  inspections: { folders: output('docker', '.', 'images'), name: /^docker_inspect_/ },
  nodes: { folders: output('kubernetes origin', '.'), name: /get_(?:-o_json_nodes|nodes_-o_json)$/ },
};

const NAMES = new Set([...Object.values(SOS_PATHS).flat(), ...HOST_FILES].map((path) => basename(path)));

/** A link may come after the file that it leads to, so this goes by the file's name wherever it lies. */
export function mayBeRead(path: string): boolean {
  const name = basename(path);
  const isPackageList = path.includes(`${COMMANDS_FOLDER}/rpm/`) && /rpm.*-qa/.test(name);
  return NAMES.has(name) || isPackageList || Object.values(SOS_OUTPUTS).some((kind) => kind.name.test(name));
}
