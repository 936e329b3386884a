/** The named certificates as the installer completes them: with their names, and their paths on the masters. */
import { posix } from 'node:path';
import { isMissingFile } from '../../ansible/inventory/lookups.ts';
import { hashOrder } from '../../ansible/python/hash-order.ts';
import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Problem } from '../../contract/refusal.ts';
import { memoRecent } from '../../support/memo.ts';
import { hostnameLists } from '../facts/common.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';

export const NAMED_CERTIFICATES = 'openshift_master_named_certificates';
export const FILE_KEYS = ['certfile', 'keyfile', 'cafile'] as const;

const NAME_THEM = 'List its host names under the key names.';

function malformed(fault: string, remedy: string): Problem {
  return problem('named-certificate', NAMED_CERTIFICATES, `${NAMED_CERTIFICATES} ${fault}`, remedy);
}

/** The common name and the alternative DNS names. Undefined unless it is a certificate with a common name. */
function namesIn(pem: string): string[] | undefined {
  const { X509Certificate } = process.getBuiltinModule('node:crypto');
  const after = (prefix: string, parts: string[] = []): string[] =>
    parts.filter((part) => part.startsWith(prefix)).map((part) => part.slice(prefix.length));
  try {
    const { subject, subjectAltName } = new X509Certificate(pem);
    const [commonName] = after('CN=', subject?.split('\n'));
    if (commonName === undefined) return undefined;
    return hashOrder(new Set([commonName, ...after('DNS:', subjectAltName?.split(', '))]), (name) => name);
  } catch {
    return undefined;
  }
}

/** Parsing one takes as long as a whole run, and each master and build asks again. */
const recentNamesIn = memoRecent(([pem]) => namesIn(pem as string));

function namesOf(entry: Dict, { vars, facts, run }: Host): Value[] | Problem {
  const path = asText(entry.certfile);
  if ([path, asText(entry.keyfile)].some((file) => file === '' || isMissingFile(file, run.inventory))) {
    const message = `${NAMED_CERTIFICATES} names a file that is not beside the inventory`;
    return problem('missing-file', NAMED_CERTIFICATES, message, 'Fix the path of the certfile or the keyfile.');
  }
  const pem = vars.readFile(path, NAMED_CERTIFICATES);
  if (pem === undefined) return [`<the names in ${path}>`];
  const names = recentNamesIn([pem])?.slice();
  if (!names) return malformed('has a certfile that is not a PEM certificate with a common name', NAME_THEM);
  if (entry.cafile !== undefined || !facts) return names;
  const internal = hostnameLists(facts.common, facts.context).internal_hostnames as Value[];
  const outside = names.filter((name) => !internal.includes(name));
  return outside.length > 0 ? outside : malformed("has a certificate for only the master's internal names", NAME_THEM);
}

function hasPaths(entry: Value): entry is Dict {
  const isText = (path: Value | undefined): boolean => typeof path === 'string';
  return (
    isDict(entry) && isText(entry.certfile) && isText(entry.keyfile) && (!('cafile' in entry) || isText(entry.cafile))
  );
}

/** The first master to be configured reads them for all. */
export function completeNamedCertificates(host: Host): Dict[] | Problem {
  const given = host.vars.peek(NAMED_CERTIFICATES);
  if (given === undefined) return [];
  const entries = rendered(given);
  if (!Array.isArray(entries) || !entries.every(hasPaths)) {
    const remedy = 'Write it as [{"certfile": PATH, "keyfile": PATH, "cafile": PATH, "names": [NAME]}].';
    return malformed('is not a list of dictionaries, each with the paths certfile and keyfile', remedy);
  }
  const folder = `${asText(host.facts?.common.config_base)}/master/named_certificates/`;
  const completed: Dict[] = [];
  for (const entry of entries) {
    const certificate = { ...entry };
    if (entry.names === undefined) {
      const names = namesOf(entry, host);
      if (!Array.isArray(names)) return names;
      certificate.names = names;
    }
    for (const key of FILE_KEYS) if (key in entry) certificate[key] = folder + posix.basename(asText(entry[key]));
    completed.push(certificate);
  }
  return completed;
}
