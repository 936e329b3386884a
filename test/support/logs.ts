/** Logs in the shape that Ansible and the installer's callbacks print, with made-up messages. */

export const banner = (kind: string, name: string): string => `\n${`${kind} [${name}] `.padEnd(77, '*')}***`;
export const play = (name: string): string => banner('PLAY', name);
export const task = (name: string, ...lines: string[]): string => [banner('TASK', name), ...lines].join('\n');
export const ok = (host: string, result?: object): string =>
  `ok: [${host}]${result ? ` => ${JSON.stringify(result, null, 4)}` : ''}`;
export const fatal = (host: string, result: object | string = 'It went wrong.'): string =>
  `fatal: [${host}]: FAILED! => ${JSON.stringify(typeof result === 'string' ? { msg: result } : result)}`;
export const failedItem = (host: string, item: string, result: object): string =>
  `failed: [${host}] (item=${item}) => ${JSON.stringify(result)}`;
export const retrying = (name: string): string => `FAILED - RETRYING: ${name} (1 retries left).`;

/** `rescued` is counted from Ansible 2.8 on. */
export function recap(failed: Record<string, number>, rescued?: number): string {
  const more = rescued === undefined ? '' : `    skipped=4    rescued=${rescued}    ignored=0`;
  const lines = Object.entries(failed).map(
    ([host, count]) => `${host.padEnd(26)} : ok=9    changed=2    unreachable=0    failed=${count}${more}`,
  );
  return ['\nPLAY RECAP ****************', ...lines].join('\n');
}

export function summary(hosts: string, name: string, message = 'It went wrong.', inPlay = 'Configure masters'): string {
  const fields = [`  1. Hosts:    ${hosts}`, `Play:     ${inPlay}`, `Task:     ${name}`, `Message:  ${message}`];
  return `\nFailure summary:\n\n${fields.join('\n     ')}`;
}

export const log = (...parts: string[]): string => `${parts.join('\n')}\n`;

export const PODS = 'Wait for control plane pods to appear';

/** The answer of `oc` about a node's API pod. */
export function podResult(node: string, answer: 'absent' | 'silent'): object {
  const pod = `master-api-${node}`;
  const stderr = answer === 'absent' ? `(NotFound): pods "${pod}"` : 'The call to port 8443 was refused';
  return { attempts: 60, msg: { cmd: `/bin/oc get pod ${pod} -o json`, stderr } };
}

/** The wait, whose failure is ignored, and the task that reports it. */
export function controlPlaneLog(host: string, result: object, ...between: string[]): string {
  return log(
    play('Configure masters'),
    task(`openshift_control_plane : ${PODS}`, retrying(PODS), failedItem(host, 'api', result), '...ignoring'),
    task('openshift_control_plane : Check status in the kube-system namespace', fatal(host), '...ignoring'),
    ...between,
    task('openshift_control_plane : Report control plane errors', fatal(host)),
    recap({ localhost: 0, [host]: 1 }),
    summary(host, 'Report control plane errors'),
  );
}
