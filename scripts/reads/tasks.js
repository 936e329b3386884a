/** The parts of a task. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memo } from '../../src/support/memo.ts';

const KEYWORDS =
  /^(?:name|when|vars|args|register|tags|notify|until|retries|delay|async|poll|run_once|no_log|check_mode|environment|ignore_errors|any_errors_fatal|connection|static|loop|loop_control|(?:with|become|delegate)(?:_\w+)?|\w+_when)$/;

const PAIR = /(\w+)=((?:\{\{.*?\}\}|"[^"]*"|'[^']*'|\S)+)/gs;

export const actionOf = memo((task) => {
  let action = Object.keys(task).find((key) => !KEYWORDS.test(key));
  let args = task[action] ?? {};
  if (action.endsWith('action')) [action, args] = args.module ? [args.module, args] : args.split(/\s(.*)/s);
  if (typeof args === 'string')
    args = /^(?:command|shell|include\w*)$/.test(action)
      ? { _raw_params: args }
      : Object.fromEntries(
          [...args.matchAll(PAIR)].map(([, key, text]) => [key, text.replace(/^(["'])(.*)\1$/s, '$2')]),
        );
  return { action, args: { ...task.args, ...args } };
});

export const loopOf = (task) => Object.entries(task).find(([key]) => /^(?:with_|loop$)/.test(key)) ?? [];

/** The engine answers these from the machines, as adaptor/tasks.py has it. Any other result is the live cluster's. */
export const isAnswered = (task, path) =>
  /^(?:master_config_stat|etcd3_grep)$/.test(task.register) ||
  /^playbooks\/init\/(?!base_packages|repos)|^roles\/openshift_(?:sanitize_inventory|version)\//.test(path) ||
  ('stat' in task && path.startsWith('roles/openshift_master_facts/'));

const VOLUMES = `hosted_registry hosted_etcd logging loggingops metrics prometheus prometheus_alertmanager
  prometheus_alertbuffer`.split(/\s+/);

/** What an action evaluates by itself, as lists of conditions of which each needs those before it. */
export function clausesWithin(action, args) {
  if (action !== 'generate_pv_pvcs_list') return action === 'assert' ? [[args.that].flat()] : [];
  return VOLUMES.map((component) =>
    ["@_kind == 'nfs'", '@_create_pv', '[@_host, @_volume_size, @_labels, @_access_modes]'].map((clause) =>
      clause.replaceAll('@', `openshift_${component}_storage`),
    ),
  );
}

/** The text of the template that a task in that file names. */
export function templateText(name, file) {
  const folders = [join(file.replace(/\/tasks\/.*/, ''), 'templates'), dirname(file), join(dirname(file), 'templates')];
  const found = typeof name === 'string' && folders.map((folder) => join(folder, name)).find(existsSync);
  return found ? readFileSync(found, 'utf8') : undefined;
}
