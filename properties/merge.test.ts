import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builds } from '../src/entry/arbitraries.ts';
import { merge, prune } from '../src/installer/facts/merge.ts';
import { store } from '../src/installer/facts/store.ts';

const rules = builds().map(({ does }) => ({ does }));
const leaves = fc.constantFrom('a', 'b', '', null, 1, false, [], [''], ['a']);
const mapsOf = (values, ...keys) => fc.dictionary(fc.constantFrom(...keys), values, { noNullPrototype: true });
/** Each key holds maps or leaves but never both, as a fact does. */
const sections = fc
  .tuple(mapsOf(leaves, 'ip', 'hostname', 'port'), mapsOf(mapsOf(leaves, 'x', 'y'), 'controller_args', 'labels'))
  .map(([flat, nested]) => ({ ...flat, ...nested }));

test('merging with nothing, or with itself, changes nothing', () => {
  fc.assert(
    fc.property(sections, rules, (a, how) => {
      expect([merge(a, {}, how), merge({}, a, how), merge(a, structuredClone(a), how)]).toEqual([a, a, a]);
    }),
  );
});

test('merging is associative', () => {
  fc.assert(
    fc.property(sections, sections, sections, rules, (a, b, c, how) => {
      expect(merge(merge(a, b, how), c, how)).toEqual(merge(a, merge(b, c, how), how));
    }),
  );
});

test('a call is a merge and then a pruning, and changes neither argument', () => {
  fc.assert(
    fc.property(sections.map(prune), sections, rules, (stored, values, how) => {
      const copies = structuredClone([stored, values]);
      expect(store({ master: stored }, 'master', values, how)).toEqual({ master: prune(merge(stored, values, how)) });
      expect([stored, values]).toEqual(copies);
    }),
  );
});

test('passing a blank erases a stored value, and not passing its key keeps it', () => {
  fc.assert(
    fc.property(fc.constantFrom('', null, ['']), rules, (blank, how) => {
      expect(store({ common: { ip: 'a', hostname: 'b' } }, 'common', { ip: blank }, how)).toEqual({
        common: { hostname: 'b' },
      });
    }),
  );
});

test('a document is replaced outright', () => {
  fc.assert(
    fc.property(sections, sections, rules, (old, given, how) => {
      const { master } = store(
        { master: { admission_plugin_config: prune(old) } },
        'master',
        { admission_plugin_config: given },
        how,
      );
      expect(master.admission_plugin_config).toEqual(prune(given));
    }),
  );
});
