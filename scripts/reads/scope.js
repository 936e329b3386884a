/** The variables that a task sees: what they are sure to be, and which of the inventory's it evaluates to get them. */
import attempt from 'lodash/attempt.js';
import memoize from 'lodash/memoize.js';
import { hashOrder } from '../../src/ansible/python/hash-order.ts';
import { parseTemplate } from '../../src/ansible/templates/parser.ts';
import { memo } from '../../src/support/memo.ts';
import { ALWAYS, all, any, NEVER, when } from './logic.js';
import {
  casesOf,
  concatenated,
  GROUPS,
  given,
  inventoryValue,
  just,
  OWN_NAME,
  SOMETHING,
  UNDEFINED,
} from './values.js';

/** Undefined for one that the model's parser does not take. */
export const templateOf = memoize((text) => {
  const template = attempt(parseTemplate, text);
  return template instanceof Error ? undefined : template;
});

export const hasTemplate = (value) => typeof value === 'string' && /\{[{%]/.test(value);

const ON_NEW_HOSTS = when('!in:installed');

/** What the hosts that factsim knows are like. */
const GIVEN = new Map([
  ['groups', just(GROUPS)],
  ['inventory_hostname', just(OWN_NAME)],
  ['etcd_ca_host', just(SOMETHING)],
  // An upgrade from 3.7 goes through the same tasks twice.
  ['l_double_upgrade_cp', just(false)],
  ['openshift.node', just({ nodename: SOMETHING })],
  ['ansible_distribution', just('RedHat')],
  ['ansible_os_family', just('RedHat')],
  ['ansible_pkg_mgr', just('yum')],
  ['ansible_check_mode', just(false)],
  ['ostree_booted.stat.exists', just(false)],
  ['scheduler_config_stat.stat.exists', [[ON_NEW_HOSTS, false]]],
  ['openshift.common.version', [[ON_NEW_HOSTS, UNDEFINED]]],
]);

/** Ansible's and Jinja's own names, the facts, and what `include_vars` brings. */
const NOT_FOLLOWED =
  /^(?:ansible_(?!service_broker)\w+|(?:g|_)_\w+|inventory_\w+|openshift|hostvars|vars|group_names|play_hosts|item|omit|role_path|playbook_dir|lookup|query|range|dict)$/;

/** By their names, these are the installer's own, so no inventory is taken to set them. */
const isPrivate = (name) => /^(?:l2?|g|r|_|skip)?_|_(?:dict|default)$/.test(name);

/** Users set these even where no document names them. */
const SETTING = /^openshift_\w+_(?:hostname|host|image|prefix|version|selector|nodeselector|url|wait|port|size)$/;

const NO_FACT = { cases: [], untouched: ALWAYS, known: ALWAYS };

export class Scope {
  /**
   * `facts` has what tasks have set so far. `above` are the variables that beat the inventory, and `below` the defaults,
   * each a list of mappings with the strongest first. `turns` has the cases of the loops' variables.
   * A variable whose default is made of others is taken to keep it, unless it is `documented`.
   */
  constructor(facts, documented, { above, below, turns }) {
    Object.assign(this, { facts, documented, above, below, turns, open: [] });
  }

  /** Some variables are defined in terms of themselves. */
  #inside(name, otherwise, work) {
    if (this.open.includes(name)) return otherwise;
    this.open.push(name);
    const result = work();
    this.open.pop();
    return result;
  }

  #sources(name) {
    const [above, below] = [this.above, this.below].map((layers) => layers.find((layer) => Object.hasOwn(layer, name)));
    return { fact: this.facts.get(name) ?? NO_FACT, layer: above ?? below, isOpen: !above && !isPrivate(name) };
  }

  #named = (name) => {
    if (GIVEN.has(name)) return GIVEN.get(name);
    if (name === 'openshift.common.deployment_type') return this.#named('openshift_deployment_type');
    if (name.includes('.')) return undefined;
    if (Object.hasOwn(this.turns, name)) return this.turns[name];
    const { fact, layer, isOpen } = this.#sources(name);
    if (fact.untouched.length === 0) return fact.cases;
    if (!layer && NOT_FOLLOWED.test(name)) return just(SOMETHING);
    const own = layer ? this.#inside(name, [], () => this.cases(layer[name])) : just(UNDEFINED);
    const cases = isOpen ? [[when(`set:${name}`), inventoryValue(name)], ...given(when(`!set:${name}`), own)] : own;
    return [...fact.cases, ...given(fact.untouched, cases)];
  };

  cases(value) {
    if (!hasTemplate(value)) return just(value);
    const parts = templateOf(value.trim())?.body.map((part) => {
      if (part.kind === 'print') return casesOf(part.value, this.#named);
      return part.kind === 'text' ? just(part.text) : [];
    });
    const cases = parts?.length > 0 ? concatenated(parts) : [];
    return any(...cases.map(([condition]) => condition)) === ALWAYS ? cases : [...cases, ...just(SOMETHING)];
  }

  #fetch(name, condition, note) {
    if (GIVEN.has(name) || Object.hasOwn(this.turns, name)) return ALWAYS;
    const { fact, layer, isOpen } = this.#sources(name);
    if (fact.untouched.length === 0 || (!layer && NOT_FOLLOWED.test(name))) return fact.known;
    const reached = all(condition, fact.untouched);
    if (isOpen && (!hasTemplate(layer?.[name]) || this.documented.has(name) || SETTING.test(name))) note(name, reached);
    if (!layer) return fact.known;
    const [isSet, isUnset] = isOpen ? [when(`set:${name}`), when(`!set:${name}`)] : [NEVER, ALWAYS];
    const byDefault = all(reached, this.documented.has(name) ? isUnset : ALWAYS);
    const known = this.#inside(name, ALWAYS, () => this.evaluate(layer[name], byDefault, note));
    return all(fact.known, any(isSet, known));
  }

  /**
   * Tells `note` of each variable that is read, and when. Jinja fetches all that a template names before it runs it, in
   * Python's order. The result says when it gets through without a value of the live cluster, past which nothing is sure.
   */
  evaluate(value, condition, note) {
    let known = ALWAYS;
    const inTurn = (items, step) => {
      for (const item of items) if (known.length > 0) known = all(known, step(item, all(condition, known), note));
    };
    if (hasTemplate(value)) {
      inTurn(namesIn(value), (name, reached) => this.#fetch(name, reached, note));
      inTurn(othersIn(value), (name) => (this.facts.get(name) ?? NO_FACT).known);
    } else if (value && typeof value === 'object') inTurn(partsOf(value), this.evaluate.bind(this));
    return known;
  }

  /** A task sets a fact. It `ran` or was `skipped`, and the value is `known` if it owes nothing to the live cluster. */
  assign(name, cases, { ran, skipped, decided, known }) {
    const before = this.facts.get(name) ?? NO_FACT;
    this.facts.set(name, {
      cases: [...given(ran, cases), ...given(skipped, before.cases)],
      untouched: all(before.untouched, skipped),
      known: all(decided, any(skipped, known), any(ran, before.known)),
    });
  }
}

/** The order of a Python dictionary that was copied into one with more than `room` slots. */
const copyOrder = (items, keyOf, room) => hashOrder(hashOrder(items, keyOf), keyOf, room);

/** Ansible copies a task's mappings, which leaves a small one as it is. */
const partsOf = memo((value) => {
  if (Array.isArray(value)) return value;
  const keys = Object.keys(value);
  return copyOrder(keys, String, keys.length > 5 ? keys.length * 2 : 0).map((key) => value[key]);
});

/** Jinja merges the names of each `if` into a dictionary that it enlarges first. */
const namesIn = memoize((text) => {
  const { names = new Set(), body = [] } = templateOf(text) ?? {};
  const key = (name) => `l_0_${name}`;
  const ordered = body.some(({ kind }) => kind === 'if')
    ? copyOrder(names, key, names.size * 3)
    : hashOrder(names, key);
  return ordered.filter((name) => !text.includes(`macro ${name}(`));
});

/** The variables of other hosts that a template reads. */
const othersIn = memoize((text) => [...text.matchAll(/hostvars\[.*?\]+(?:\.|\[')(\w+)/g)].map(([, name]) => name));
