/** The first master's settings, as the components' roles read them. */

import { str } from '../../ansible/python/text.ts';
import { isDict, type Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Build } from '../../builds/build.ts';
import { type PlacementRules, placementRules, selectionFile } from '../../builds/placement.ts';
import { type Labels, type Role, roleLabel, type Selector } from '../../contract/placement.ts';
import type { HostResult, Setting } from '../../contract/result.ts';
import { isOn } from '../../contract/settings.ts';
import { OLD_NAMES } from '../refusals/old-names.ts';

export const INFRA_SELECTOR = 'openshift_hosted_infra_selector';

export const ofRole = (role: Role): Labels => new Map([[roleLabel(role), 'true']]);

export const INFRA_REGION: Labels = new Map([['region', 'infra']]);

export function hasTemplate(value: Value | undefined): boolean {
  if (typeof value === 'string') return value.includes('{{') || value.includes('{%');
  return (Array.isArray(value) || isDict(value)) && Object.values(value).some(hasTemplate);
}

/** Undefined unless each is `key=value`. */
export function labelsIn(pairs: readonly string[]): Labels | undefined {
  const parts = pairs.map((pair) => pair.split('=').map((part) => part.trim()));
  return parts.every((pair) => pair.length === 2) ? new Map(parts as [string, string][]) : undefined;
}

export function labelsOfDictionary(value: Value | undefined): Labels | undefined {
  return isDict(value) ? new Map(Object.entries(value).map(([key, text]) => [key, str(text)])) : undefined;
}

export function selectorOf(value: Value | undefined, variable: string, form: Selector['form']): Selector {
  const given = { variable, form, isSet: true } as const;
  if (value === undefined || hasTemplate(value)) return given;
  if (value === '' || value === null) return { ...given, labels: new Map() };
  const labels =
    form === 'dictionary' ? labelsOfDictionary(value) : typeof value === 'string' && labelsIn(value.split(','));
  return labels ? { ...given, labels } : { ...given, isMalformed: true };
}

export class Choices {
  readonly does: Behaviours;
  readonly rules: PlacementRules;
  /** What marks an infra node by default. */
  readonly infraLabels: Labels;
  /** The file with the task that checks a selector. */
  readonly selectionAt: string;
  readonly #master: HostResult;

  constructor(master: HostResult, build: Build) {
    this.does = build.does;
    this.rules = placementRules(build);
    this.infraLabels = this.rules.hasNodeGroups ? ofRole('infra') : INFRA_REGION;
    this.selectionAt = selectionFile(build);
    this.#master = master;
  }

  /** Its old name, where that still overwrites it. */
  #nameInForce(variable: string): string {
    const old = this.does.translatesHostedStorage && OLD_NAMES.get(variable);
    return old && this.#master.setting(old) && !isOn(this.#master, 'openshift_skip_deprecation_check') ? old : variable;
  }

  setting(variable: string): Setting | undefined {
    return this.#master.setting(this.#nameInForce(variable));
  }

  /** Undefined if it is set to what cannot be known. */
  value(variable: string, fallback?: Value): Value | undefined {
    const setting = this.setting(variable);
    return setting ? setting.value : fallback;
  }

  /** A list or dictionary of which a part cannot be known keeps all its templates as they are written. */
  outline(variable: string): Value | undefined {
    const setting = this.setting(variable);
    return setting?.value ?? setting?.source;
  }

  /** What cannot be known counts as off, so that nothing is claimed of it. */
  isOn(variable: string, fallback = false): boolean {
    return toBool(this.value(variable, fallback));
  }

  /** From the first of the variables that is set. */
  pairs(variables: readonly string[], labels?: Labels): Selector {
    const variable = variables.find((name) => this.setting(name));
    if (!variable) return { labels, variable: variables[0], form: 'pairs' };
    return selectorOf(this.value(variable), variable, 'pairs');
  }

  dictionary(variable: string, labels: Labels = new Map()): Selector {
    const setting = this.setting(variable);
    if (!setting) return { labels, variable, form: 'dictionary' };
    return selectorOf(setting.value, this.#nameInForce(variable), 'dictionary');
  }

  /** One that a template hands on first, so that text which looks like a dictionary becomes one. */
  handedOn(variable: string, labels?: Labels): Selector {
    const value = this.value(variable);
    if (typeof value !== 'string') return this.dictionary(variable, labels);
    return selectorOf(rendered(value), this.#nameInForce(variable), 'dictionary');
  }

  /** A dictionary that is by default made from the selector for infra nodes. */
  infra(variable: string, labels = this.infraLabels): Selector {
    if (this.setting(variable) || !this.setting(INFRA_SELECTOR)) return this.dictionary(variable, labels);
    return this.pairs([INFRA_SELECTOR]);
  }

  /** The selector of each project that has none of its own. */
  clusterDefault(): Selector {
    return this.pairs(['osm_default_node_selector'], ofRole('compute'));
  }

  /** Undefined if nothing that is known gives the project a selector. The installer's own are made with an empty one. */
  project(name: Value | undefined): Selector | undefined {
    for (const variable of ['openshift_additional_projects', 'openshift_default_projects']) {
      const projects = this.value(variable);
      const project = isDict(projects) && typeof name === 'string' ? projects[name] : undefined;
      if (isDict(project)) return selectorOf(project.default_node_selector, variable, 'pairs');
    }
    return undefined;
  }
}
