import { isDict, type Value } from '../../../ansible/python/value.ts';
import type { Stored } from '../../../contract/machine.ts';
import { Crash } from '../../facts/crash.ts';

export const SECRET_KEYS = ['session_auth_secrets', 'session_encryption_secrets'] as const;
const [AUTH, ENCRYPTION] = SECRET_KEYS;

function invalid(key: string, fault: string, remedy: string): Crash {
  return new Crash(`master.${key} ${fault}`, remedy, `master.${key}`, 'session-secrets');
}

function sizeOf(value: Value, key: string): number {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  if (isDict(value)) return Object.keys(value).length;
  throw new Crash(`master.${key} is not a list of text`, 'Write it as a list, each secret in quotes.', `master.${key}`);
}

/** The module measures all that it can before it reports, so a value without a length crashes it first. */
export function validateSessionSecrets({ master: { [AUTH]: auth, [ENCRYPTION]: encryption } = {} }: Stored): void {
  if (auth === undefined && encryption === undefined) return;
  if (auth === undefined || encryption === undefined)
    throw invalid(auth === undefined ? ENCRYPTION : AUTH, 'is set without its fellow', 'Set both, or neither.');
  const isPaired = Array.isArray(auth) && auth.length === sizeOf(encryption, ENCRYPTION);
  const authSizes = isPaired ? auth.map((secret) => sizeOf(secret, AUTH)) : [];
  const encryptionSizes = Array.isArray(encryption) && encryption.map((secret) => sizeOf(secret, ENCRYPTION));
  if (!isPaired || !encryptionSizes)
    throw invalid(AUTH, `and master.${ENCRYPTION} are not lists of one length`, 'Give each as many secrets.');
  if (authSizes.some((size) => size < 32))
    throw invalid(AUTH, 'has an entry that is too short', 'Use 32 characters or more.');
  if (encryptionSizes.some((size) => ![16, 24, 32].includes(size)))
    throw invalid(ENCRYPTION, 'has an entry of the wrong length', 'Use 16, 24 or 32 characters.');
}
