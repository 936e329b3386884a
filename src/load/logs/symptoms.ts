/** What the text of a failure shows. The text itself is not kept, since it may hold any secret. */
import uniq from 'lodash/uniq.js';
import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import type { Dict } from '../../ansible/python/value.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import type { RefusalReason } from '../../contract/refusal.ts';
import { detached } from '../machines/ansible-output.ts';
import { resultIn } from '../machines/printed-data.ts';

export interface Symptoms {
  /** The health checks that failed. */
  readonly checks: readonly string[];
  /** The words of the message that may be a variable's or a host's name. */
  readonly words: readonly string[];
  /** The variable that the sanity checks read last, which need not be at fault. */
  readonly lastRead: readonly string[];
  /** The variables that a template did not find, and those together with the attributes that it did not. */
  readonly undefinedNames: readonly string[];
  readonly missing: readonly string[];
  /** The inventory's groups for want of which one of the installer's own does not exist. */
  readonly emptyGroups: readonly string[];
  /** The version that the host's repository was found to have. */
  readonly offered: readonly string[];
  /** The nodes that have no certificate request, or are not ready. */
  readonly nodes: readonly string[];
  /** The nodes for whose pods the installer waits, and those of them of which the API has said that there is none. */
  readonly awaited: readonly string[];
  readonly absent: readonly string[];
  /** What the message is about, whichever task prints it. */
  readonly checkpoints: readonly Checkpoint[];
  readonly reasons: readonly RefusalReason[];
  /** The installer's files that it points to. */
  readonly files: readonly string[];
  readonly isApiSilent: boolean;
}

/** A node's object or a journal can make a result run to megabytes. */
const LONGEST_MESSAGE = 20_000;

const CHECKPOINT_WORDS: readonly (readonly [Checkpoint, RegExp])[] = [
  ['control-plane', /control plane (?:pods|install)|get pod master-(?:api|etcd|controllers)-/i],
  ['master-node', /node start fail/i],
  ['node-service', /node failed to start/i],
  ['api', /API did not/],
  ['approval', /csr for nodes|node approval|approving server cert|certificate signing requests/i],
  ['service-catalog', /catalog install|apiserver\.kube-service-catalog/i],
];

/** One task makes all the sanity checks, so only its message tells them apart. Elsewhere it bears a refusal out. */
const REASON_WORDS: readonly (readonly [RefusalReason, RegExp])[] = [
  ['deployment-type', /openshift_deployment_type/],
  ['image-tag-format', /openshift_image_tag/],
  ['pkg-version-format', /openshift_pkg_version/],
  ['release-format', /openshift_release/],
  ['network-plugins', /openshift_use_openshift_sdn/],
  ['hostname-length', /\b63 char/],
  ['session-secrets', /openshift_master_session_/],
  ['storage', /openshift_enable_unsupported_configurations/],
  ['htpasswd-file', /HTPasswdPasswordIdentityProvider/],
  ['invalid-json', /json format/i],
  ['registry-credentials', /oreg_auth_user/],
  ['registry-allow-list', /whitelist|allowedRegistriesForImport/],
  ['removed-variable', /removed variables/i],
  ['undefined-variable', /' is undefined/],
  ['unsupported-release', /short_version/],
  ['identity-provider', /filter on a list of identity/],
];

const all = (text: string, pattern: RegExp): string[] =>
  uniq([...text.matchAll(pattern)].map((match) => match[1] ?? match[0])).map(detached);

const shown = <Sign>(text: string, table: readonly (readonly [Sign, RegExp])[]): Sign[] =>
  table.filter(([, words]) => words.test(text)).map(([sign]) => sign);

/** The path from the checkout's root, if it lies in one. */
export function installerFile(path: string): string | undefined {
  const file = /^.*(?:^|\/)(roles\/[^/]+\/(?:tasks|handlers)\/.*)$/.exec(path) ?? /(?:^|\/)(playbooks\/.*)$/.exec(path);
  return file?.[1] && detached(file[1].replace(/:\d+$/, ''));
}

/** In a summary, in a result, or in what is left of one. */
function failedChecks(result: Dict | undefined, text: string): string[] {
  const checks = Object.entries(dictOf(result?.checks)).filter(([, check]) => dictOf(check).failed);
  if (checks.length > 0) return checks.map(([name]) => detached(name));
  return all(text, /(?<=check\s")\w+(?=":)|\w+(?=": \{[^{}]{0,200}"failed": true)/g);
}

/** The `debug` callback prints the message after the result. */
function messageOf(result: Dict | undefined, text: string): string {
  const parts = ['msg', 'message', 'reason', 'assertion', 'results', 'module_results', 'stderr', 'cmd', 'url'];
  const own = result && !text.includes('\nMSG:') && parts.map((key) => asText(result[key] ?? '')).join('\n');
  const from = own ? 0 : Math.max(0, text.search(/\nMSG:|"msg": /) - LONGEST_MESSAGE / 2);
  return (own || text).slice(from, from + LONGEST_MESSAGE).replace(/\\n/g, '\n');
}

/** A terminal cuts every line at one width, and a mail breaks it in place of a space. */
function withSpaces(text: string): string {
  const [, second = '', third = ''] = text.split('\n', 3);
  const isBroken =
    /^[^{]*\{"/.test(text) && second.length !== third.length && second.length < 100 && third.length < 100;
  return isBroken ? text.replaceAll('\n', ' ') : text;
}

export function symptomsIn(text: string): Symptoms {
  const result = resultIn(withSpaces(text))?.data;
  const whole = messageOf(result, text);
  // Ansible goes on to quote the task.
  const [own = ''] = whole.split(/The\serror\sappears/);
  const said = own.replace(/\s+/g, ' ');
  const claim = said.replace(/last_checked_var: \w+/, '');
  const undefinedNames = all(said, /(?<=')\w+(?=\\?'+ is undefined)/g);
  return {
    checks: failedChecks(result, text),
    words: all(claim, /\w[\w.-]*\w/g).filter((word) => /[_.\d-]/.test(word)),
    lastRead: all(said, /last_checked_var: (\w+)/g),
    undefinedNames,
    missing: [...undefinedNames, ...all(said, /(?<=has no attribute u?\\?'+)\w+/g)],
    emptyGroups: all(said, /(?<=has no attribute u?\\?'+oo_)\w+(?=_to_(?:config|upgrade))/g),
    offered: all(said, /(?:rpm version|RPM we detected as) [a-z-]*(3\.\d+\.\d+)/g),
    nodes: all(said, /(?:csr for nodes|server certs): ([\w.-]+(?:, [\w.-]+)*)/g).flatMap((list) => list.split(', ')),
    awaited: all(said, /get pod master-(?:api|etcd|controllers)-([\w.-]+)/g),
    absent: all(said, /\(NotFound\): pods \\*"master-(?:api|etcd|controllers)-([\w.-]+)/g),
    checkpoints: shown(said, CHECKPOINT_WORDS),
    reasons: shown(claim, REASON_WORDS),
    files: all(whole, /appears\s+to\s+(?:have\s+been|be)\s+in\s+'+([^']+)'/g).flatMap(
      (path) => installerFile(path) ?? [],
    ),
    isApiSilent: /was refused|Unable to connect to the server/.test(said),
  };
}

/** Of several results of one failure: a loop's items, or a wait and the task that reports it. */
export function mergedSymptoms(several: readonly Symptoms[]): Symptoms {
  const merged = Object.keys(several[0] as Symptoms).map((key) => {
    const values = several.map((symptoms) => symptoms[key as keyof Symptoms]);
    return [key, Array.isArray(values[0]) ? uniq(values.flat()) : values.some(Boolean)];
  });
  return Object.fromEntries(merged);
}
