import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { memo } from '../../support/memo.ts';
import type { Hosts, Step } from '../runtime/run.ts';

/** Ansible evaluates each of these before a host's first task: of two names for one setting, the first that is set. */
const SETTINGS: readonly (readonly string[])[] = [
  ...['host', 'user', 'port', 'pipelining', 'timeout', 'private_key_file'].map((name) => [`ssh_${name}`, name]),
  ['ssh_pass', 'password'],
  ...['become', 'sudo', 'su'].flatMap((tool) => [
    [`${tool}_password`, `${tool}_pass`],
    ...['', '_user', '_exe', '_flags'].map((suffix) => [tool + suffix]),
  ]),
  ...`connection become_method shell_type shell_executable python_interpreter module_compression ssh_executable
    ssh_common_args ssh_extra_args ssh_transfer_method sftp_extra_args scp_extra_args docker_extra_args network_os`
    .split(/\s+/)
    .map((name) => [name]),
].map((names) => names.map((name) => `ansible_${name}`));

const settingsIn = memo(({ mentioned }: Inventory) =>
  SETTINGS.filter((names) => names.some((name) => mentioned.has(name))),
);

export function connect(select: Hosts): Step {
  return {
    name: 'connect',
    // Some plays have no role, and they connect too.
    roles: [],
    perform: (run) => {
      for (const names of settingsIn(run.inventory)) {
        for (const host of select(run)) {
          const name = names.find((candidate) => host.vars.definition(candidate));
          if (name) host.vars.peek(name);
        }
      }
    },
  };
}
