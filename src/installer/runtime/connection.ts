import { Unknowable } from '../../ansible/python/errors.ts';
import type { Value } from '../../ansible/python/value.ts';
import type { Host } from './host.ts';

/** How Ansible reaches a host. Of two names for one setting, the first that is set counts. */
export const CONNECTION_SETTINGS: readonly (readonly string[])[] = [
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

/** Ansible gives a task's templates the connection's settings under all their names, but for those of `become`. */
export function connectionSetting(host: Host, name: string): Value | undefined {
  const names = CONNECTION_SETTINGS.find((alike) => alike.includes(name));
  if (!names || /^ansible_(?:become|su)/.test(name)) return undefined;
  const given = names.find((alias) => host.vars.definition(alias));
  if (given) return host.vars.get(given);
  if (names.includes('ansible_host')) return host.name;
  throw new Unknowable(`${name} may come from the command line or from ansible.cfg`);
}
