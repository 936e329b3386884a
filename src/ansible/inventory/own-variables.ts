/** The variables by which Ansible itself is told how to reach a host. */

const each = (stems: string, endings: string): string[] =>
  stems
    .split(' ')
    .flatMap((stem) => endings.split(' ').map((ending) => `ansible_${stem}_${ending}`.replace('__', '_')));

export const ANSIBLE_VARIABLES: ReadonlySet<string> = new Set([
  ...each(' ssh paramiko', 'host port user pass password private_key_file host_key_checking pipelining timeout'),
  ...each('become sudo su', 'user pass password exe flags'),
  ...each('ssh', 'args common_args extra_args executable retries transfer_method use_tty'),
  ...each('scp sftp', 'extra_args executable'),
  ...each('shell', 'type executable'),
  ...each('', 'become become_method sudo su connection python_interpreter remote_tmp group_priority'),
]);
