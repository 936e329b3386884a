import { OMIT } from '../../ansible/inventory/magic.ts';
import { copied } from '../../ansible/python/copied.ts';
import { asText } from '../../ansible/python/text.ts';
import { type Dict, type Value, WholeFloat } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Stored } from '../../contract/machine.ts';
import { combined, withKey } from '../../support/combined.ts';
import { InputError } from '../../support/errors.ts';
import type { Context } from '../facts/context.ts';
import { Crash } from '../facts/crash.ts';
import { Facts, wantsMetadata } from '../facts/facts.ts';
import { type Provider, readMetadata } from '../facts/metadata.ts';
import { adopt, type Role, store } from '../facts/store.ts';
import { tracedFacts } from '../facts/traced.ts';
import { installedVersionOf } from '../refusals/versions.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Reason, TracedFacts } from '../runtime/trace.ts';
import { type Binding, bindingsIn, type Call } from './bindings.ts';

interface CallOptions {
  /** Where each value came from; needed only while tracing. */
  readonly sources?: Readonly<Record<string, Reason>>;
  readonly overwriteCertificates?: boolean;
}

function refuseCrash(host: Host, error: unknown): void {
  if (!(error instanceof Crash)) throw error;
  const variable =
    error.fact &&
    bindingsIn(host.run.module.calls(host.does))
      .get(error.fact)
      ?.variables.find((name) => host.vars.definition(name));
  const { assumed, facts, metadata } = host.machine;
  // Only a machine that is described by hand can say that its metadata is out of reach.
  if (error.fact === 'cloudprovider.kind' && variable && !metadata && (assumed.whole || facts)) {
    const message = `with ${variable}=gce a node is named by its metadata, which is not known for ${host.name}. Add a --machines file with its metadata key, as the scenario gce-short-name has it.`;
    throw new InputError(message, host.vars.locate(variable));
  }
  const message = `openshift_facts ${error.reason === 'facts-module-crash' ? 'crashes' : 'refuses'}: ${error.message}${variable ? ` (from ${variable})` : ''}`;
  host.run.refuse(host, problem(error.reason, variable, message, error.remedy));
}

function providerFor(host: Host, stored: Stored): Provider | undefined {
  if (!host.machine.metadata || !wantsMetadata(stored, host.does)) return undefined;
  if (host.provider === undefined) host.provider = readMetadata(host.machine, host.does) ?? null;
  return host.provider ?? undefined;
}

function contextOf(host: Host, stored: Stored): Context {
  const { machine, does, run } = host;
  const provider = providerFor(host, stored);
  const installed = installedVersionOf(host);
  return { stored, machine, does, module: run.module, installed, provider, note: undefined };
}

function traceCall(host: Host, stored: Stored, role: Role, values: Dict, sources: CallOptions['sources'] = {}): void {
  const factsOf = (file: Stored): TracedFacts | undefined => tracedFacts(contextOf(host, stored), file);
  const [traced, { trace, step }] = [factsOf(stored), host.run];
  if (traced)
    trace?.events.push({
      kind: 'call',
      host: host.name,
      step: step.name,
      role,
      values,
      sources,
      stored,
      factsOf,
      ...traced,
    });
}

/** One call of `openshift_facts`: merges the values into the fact file, and derives the host's facts anew. */
export function storeFacts(host: Host, role: Role, values: Dict, options?: CallOptions): void {
  const {
    does,
    machine,
    run: { module },
  } = host;
  try {
    const before =
      host.stored ?? adopt(host.account.lostFactFile ? undefined : machine.localFacts, does, module.obsoleteKeys(does));
    const stored = store(before, role, values, { does, overwriteCertificates: options?.overwriteCertificates });
    if (stored !== host.stored) {
      module.validate?.(stored);
      host.facts = new Facts(contextOf(host, stored), host.facts);
    }
    host.stored = stored;
    if (host.note) traceCall(host, stored, role, values, options?.sources);
  } catch (error) {
    refuseCrash(host, error);
  }
}

function isNumber(value: unknown): boolean {
  return typeof value === 'number' || value instanceof WholeFloat;
}

/** Undefined if nothing feeds the fact. */
function boundValue(host: Host, { variables, keepsNumbers, file, fallback }: Binding): Value | undefined {
  for (const name of variables) {
    const value = host.vars.get(name);
    if (value === undefined) continue;
    return keepsNumbers && isNumber(host.vars.definition(name)?.value) ? value : rendered(value);
  }
  const path = file && host.vars.get(file);
  if (!file || path === undefined) return copied(fallback);
  // Nothing is derived from such a text, so the run can go on without it.
  return host.vars.readFile(asText(path), file) ?? `<the text of ${asText(path)}>`;
}

function boundSource(host: Host, { variables, file, behaviour, fallback }: Binding): Reason {
  const name = [...variables, file].find((candidate) => candidate && host.vars.get(candidate) !== undefined);
  if (name) return { why: `from ${name}`, inputs: [`vars.${name}`], behaviour };
  if (!variables[0]) return { why: 'as no variable feeds it', behaviour };
  return {
    why: fallback !== undefined ? `by the default of ${variables[0]}` : `as ${variables[0]} is not set`,
    behaviour,
  };
}

/** A call whose values come from variables, but for those that `extra` has. */
export function storeVariables(
  host: Host,
  { role, place, bindings }: Call,
  extra?: Dict,
  why: string | Readonly<Record<string, string>> = '',
): void {
  host.run.place = place;
  const values: Dict = extra ? combined(extra) : {};
  // Most variables are unset, and their blanks can erase only what an earlier run stored.
  const blank = host.machine.localFacts || host.note ? '' : undefined;
  for (const binding of bindings) {
    if (extra && binding.key in extra) continue;
    const value = boundValue(host, binding) ?? blank;
    if (value !== undefined && value !== OMIT) values[binding.key] = value;
  }
  const sources =
    host.note &&
    Object.fromEntries([
      ...bindings.map((binding) => [binding.key, boundSource(host, binding)]),
      ...Object.keys(extra ?? {}).map((key) => [key, { why: typeof why === 'string' ? why : why[key] }]),
    ]);
  storeFacts(host, role, values, sources && { sources });
}

/** A call with one value that a task worked out. */
export function storeValue(host: Host, role: Role, key: string, value: Value, reason: Reason): void {
  storeFacts(host, role, withKey({}, key, value), host.note && { sources: { [key]: reason } });
}
