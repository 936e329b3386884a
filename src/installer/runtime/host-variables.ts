import type { Definition } from '../../ansible/inventory/inventory.ts';
import { lookUpFile } from '../../ansible/inventory/lookups.ts';
import { PythonError, Unknowable } from '../../ansible/python/errors.ts';
import type { Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { TemplateError, UnknownValueError } from '../../ansible/templates/errors.ts';
import type { Build } from '../../builds/build.ts';
import { defaultsOf } from '../../builds/variables/defaults.ts';
import type { Place, Problem } from '../../contract/refusal.ts';
import { combined } from '../../support/combined.ts';
import { InputError, type Location } from '../../support/errors.ts';
import { LimitError } from '../../support/limits.ts';
import { readsMadeUpFacts } from './gathered.ts';
import type { Host } from './host.ts';
import { problem, type Refused } from './refusal.ts';
import type { Run } from './run.ts';
import type { Reason } from './trace.ts';

function templateProblem(name: string, { missing, problem: cause }: TemplateError, build: Build): Problem {
  if (!missing) return problem('template-error', name, `${name} fails to evaluate: ${cause}`, 'Fix the template.');
  const [elsewhere] = defaultsOf(missing, build);
  const remedy = elsewhere
    ? `Define ${missing}. The installer's default for it exists only while a role such as ${elsewhere.role} runs.`
    : `Define ${missing}.`;
  return problem('undefined-variable', name, `${name} refers to ${missing}, which is not defined`, remedy);
}

/** Whether such a name is defined depends on the roles in play. */
function isInstallers(name: string | undefined, build: Build): boolean {
  return name !== undefined && defaultsOf(name, build).length > 0;
}

/** A host's variables as tasks read and set them. Reading one may refuse the run, as it does in Ansible. */
export class HostVariables {
  readonly #host: Host;
  readonly #run: Run;
  readonly #definitions: (name: string) => Definition | undefined;
  /** What `set_fact` tasks have set. These beat the inventory and lose to extra vars. */
  readonly #assigned = new Map<string, Value>();
  /** Where a task first hid each of the inventory's templates. */
  #hiddenAt: Map<string, Place> | undefined;

  constructor(host: Host, run: Run) {
    this.#host = host;
    this.#run = run;
    this.#definitions = run.inventory.definitionsOf(host.name);
  }

  /** The inventory's or an extra var's entry for a variable, whatever tasks have set since. */
  definition(name: string): Definition | undefined {
    return this.#run.mentioned.has(name) ? this.#definitions(name) : undefined;
  }

  /** Where a variable is set for this host, or else where the host is listed. */
  locate(variable?: string): Location {
    const { file, line } = (variable && this.definition(variable)) || this.#run.inventory.locationOf(this.#host.name);
    return { file, line };
  }

  /** A variable's value. One that fails to evaluate is a refusal, and one that lacks a file is noted; both count as unset. */
  get(name: string, isOnlyChecked = false): Value | undefined {
    const definition = this.definition(name);
    const assigned = this.#assigned.get(name);
    if (!definition) return assigned;
    if (definition.constant && assigned === undefined) return definition.value;
    try {
      return this.#run.variables.get(this.#host.name, name);
    } catch (error) {
      if (error instanceof UnknownValueError && error.isFileOutOfReach) {
        if (!isOnlyChecked) this.#run.unknown.takenForUnset.add(name);
        return void this.#run.unknown.files.add(name);
      }
      if (!(error instanceof TemplateError)) throw error;
      const refused = this.failure(name, error, this.#run.place);
      this.#run.failedTemplates.push({
        ...refused,
        isSure: !this.#run.step.isPastFacts && !isInstallers(error.missing, this.#run.build),
      });
      this.#run.refuse(this.#host, refused.problem);
      return undefined;
    }
  }

  /** As `get`, for checks on variables that tend to be secret: one that cannot be known is noted and passed over. */
  peek(name: string): Value | undefined {
    try {
      return this.get(name, true);
    } catch (error) {
      return void this.#noteUnknown(name, error);
    }
  }

  /** As `peek`, but leaves it to the caller what a failure means. */
  attempt(name: string): { value?: Value | undefined; error?: TemplateError } {
    try {
      return { value: this.#run.variables.get(this.#host.name, name) };
    } catch (error) {
      if (!(error instanceof TemplateError)) this.#noteUnknown(name, error);
      else if (error.missing && readsMadeUpFacts(this.definition(error.variable)?.value ?? '', this.#host.machine))
        this.#run.unknown.values.add(name);
      else return { error };
      return {};
    }
  }

  failure(name: string, error: TemplateError, place: Place): Refused {
    const location = combined(this.locate(name), place);
    return { problem: templateProblem(name, error, this.#run.build), location, hosts: [this.#host.name] };
  }

  #noteUnknown(name: string, error: unknown): void {
    if (!(error instanceof InputError) || error instanceof LimitError) throw error;
    const { files, values } = this.#run.unknown;
    (error instanceof UnknownValueError && error.isFileOutOfReach ? files : values).add(name);
  }

  /** A `set_fact` task. */
  assign(name: string, value: Value, reason?: Reason): void {
    if (this.definition(name)?.constant === false && !this.#assigned.has(name)) {
      this.#hiddenAt ??= new Map();
      this.#hiddenAt.set(name, this.#run.place);
    }
    this.#assigned.set(name, value);
    this.#revise(name);
    if (reason) this.#host.note?.(`vars.${name}`, value, reason);
  }

  #revise(name: string): void {
    this.#run.revisions.set(name, (this.#run.revisions.get(name) ?? 0) + 1);
  }

  /** As `attempt`, for a task that may come before the one that has set the variable. */
  attemptEarlier(name: string, isBefore: (place: Place) => boolean): { error?: TemplateError } {
    const [place, value] = [this.#hiddenAt?.get(name), this.#assigned.get(name)];
    if (!place || value === undefined || !isBefore(place)) return this.attempt(name);
    this.#assigned.delete(name);
    this.#revise(name);
    const result = this.attempt(name);
    this.#assigned.set(name, value);
    this.#revise(name);
    return result;
  }

  assigned(name: string): Value | undefined {
    return this.#assigned.get(name);
  }

  /** The file on the control host that a variable names. One that is out of reach is noted. */
  readFile(path: string, variable: string): string | undefined {
    try {
      return lookUpFile(path, new Map(), this.#run.inventory);
    } catch (error) {
      if (!(error instanceof Unknowable || error instanceof PythonError)) throw error;
      return void this.#run.unknown.files.add(variable);
    }
  }

  /** Ansible's `is defined`, which also evaluates the value. */
  has(name: string): boolean {
    return this.peek(name) !== undefined || this.definition(name) !== undefined;
  }

  /** A variable through Ansible's `bool` filter. */
  flag(name: string, fallback = false): boolean {
    const value = this.get(name);
    return value === undefined ? fallback : toBool(value);
  }
}
