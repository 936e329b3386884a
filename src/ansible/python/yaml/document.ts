/** YAML as Ansible loads it, with the place of every key. */
import type { Pair, ParsedNode, YAMLMap } from 'yaml';
import { InputError } from '../../../support/errors.ts';
import { checkLimit } from '../../../support/limits.ts';
import { equalObjects } from '../compare.ts';
import { located, raise } from '../errors.ts';

import { type Entry, keyText, type Origin, PyDict, type PyObject, toValue } from '../objects.ts';
import type { Value } from '../value.ts';

import { yamlLibrary } from './library.ts';
import { plainScalar, STANDARD_TAG, taggedScalar } from './scalars.ts';
import { parseYamlTree, type YamlTree } from './syntax.ts';

/** What an anchor names, and what each alias to it adds to the document. */
interface Anchored {
  readonly object: PyObject;
  readonly source: string | undefined;
  readonly size: number;
  readonly height: number;
}

interface Duplicate {
  readonly key: string;
  readonly line: number;
  readonly earlierLine: number;
  readonly hasOtherValue: boolean;
}

export class YamlDocument {
  readonly root: PyObject;
  /** Keys that repeat an earlier one in their mapping. Ansible keeps the last. */
  readonly duplicates: Duplicate[] = [];
  private readonly tree: YamlTree;
  private readonly anchors = new Map<string, Anchored>();
  private readonly itemOrigins = new Map<PyObject[], Origin[]>();
  private size = 0;
  private aliased = 0;
  private deepest = 0;
  private offset = 0;

  constructor(text: string, file: string) {
    this.tree = parseYamlTree(text, file);
    try {
      this.root = this.construct(this.tree.root, 0);
    } catch (error) {
      throw located(error, { file, line: this.tree.lineAt(this.offset) });
    }
  }

  /** For factsim's own formats, where a repeated key would silently drop what came before it. */
  strictValue(file: string): Value {
    const [duplicate] = this.duplicates;
    if (duplicate) throw new InputError(`the key ${duplicate.key} is given twice.`, { file, line: duplicate.line });
    return this.value;
  }

  get value(): Value {
    return toValue(this.root);
  }

  /** What stands at a path of keys and indexes: its line, a scalar's source text, and the object for `define`. */
  at(path: readonly (string | number)[]): (Origin & { readonly object: PyObject }) | undefined {
    let found: Omit<Entry, 'key'> | undefined = { value: this.root, origin: { line: 1 } };
    for (const step of path) {
      const parent: PyObject | undefined = found?.value;
      if (parent instanceof PyDict) {
        found = parent.entry(step) ?? [...parent.entries.values()].find(({ key }) => keyText(key) === step);
      } else if (Array.isArray(parent)) {
        found = { value: parent[Number(step)] ?? null, origin: this.itemOrigins.get(parent)?.[Number(step)] };
      } else return undefined;
    }
    return found?.origin && { ...found.origin, object: found.value };
  }

  /** The line of a path, or of the nearest part above it that is written. */
  lineNear(path: readonly (string | number)[]): number {
    return this.at(path)?.line ?? this.lineNear(path.slice(0, -1));
  }

  private construct(node: ParsedNode | null, depth: number): PyObject {
    if (node === null) return null;
    this.offset = node.range[0];
    if (yamlLibrary().isAlias(node)) {
      const target = this.anchors.get(node.source) ?? raise('an alias has no finished anchor before it');
      this.size += target.size;
      this.aliased += target.size;
      this.deepest = Math.max(this.deepest, depth + target.height);
      checkLimit('expandedItems', this.aliased);
      checkLimit('nesting', this.deepest);
      return target.object;
    }
    const { size, deepest } = this;
    this.deepest = depth;
    // Long text weighs more, so that aliases cannot multiply it either.
    this.size += 1 + ((this.sourceOf(node)?.length ?? 0) >> 4);
    const object = this.constructNew(node, depth);
    if (node.anchor) {
      if (this.anchors.has(node.anchor)) raise('an anchor is defined twice');
      const source = this.sourceOf(node);
      this.anchors.set(node.anchor, { object, source, size: this.size - size, height: this.deepest - depth });
    }
    this.deepest = Math.max(deepest, this.deepest);
    return object;
  }

  private constructNew(node: ParsedNode, depth: number): PyObject {
    const { isMap, isScalar, isSeq } = yamlLibrary();
    if (isScalar(node)) {
      const text = this.tree.textOf(node);
      if (node.tag) return taggedScalar(node.tag, text);
      return node.type === 'PLAIN' ? plainScalar(text) : text;
    }
    if (node.tag && !node.tag.startsWith(STANDARD_TAG)) raise('a list or a mapping cannot carry this tag');
    if (isMap(node)) return new PyDict(this.entriesOf(node, depth + 1), 'copied');
    const items = isSeq(node) ? node.items : [];
    const list = items.map((item) => this.construct(item, depth + 1));
    this.itemOrigins.set(
      list,
      items.map((item) => this.originOf(item, item)),
    );
    return list;
  }

  /** Merged entries come first, so that the mapping's own win. */
  private entriesOf(node: YAMLMap.Parsed, depth: number): Entry[] {
    const isMerge = ({ key }: Pair) => yamlLibrary().isScalar(key) && key.type === 'PLAIN' && key.source === '<<';
    const merged: Entry[][] = [];
    const own = new PyDict();
    for (const pair of node.items) {
      if (isMerge(pair)) {
        for (const dict of [this.construct(pair.value, depth)].flat().reverse()) {
          merged.push(dict instanceof PyDict ? [...dict.entries.values()] : raise('<< takes only mappings'));
        }
        continue;
      }
      const key = this.construct(pair.key, depth);
      if (key instanceof PyDict) raise('a value that starts with {{ needs quotes in YAML');
      const origin = this.originOf(pair.key, pair.value);
      const [earlier, value] = [own.entry(key), this.construct(pair.value, depth)];
      if (earlier?.origin) {
        const hasOtherValue = !equalObjects(earlier.value, value);
        this.duplicates.push({ key: keyText(key), line: origin.line, earlierLine: earlier.origin.line, hasOtherValue });
      }
      own.add({ key, value, origin });
    }
    return [...merged.flat(), ...own.entries.values()];
  }

  private originOf(start: ParsedNode, value: ParsedNode | null): Origin {
    return { line: this.tree.lineAt(start.range[0]), source: this.sourceOf(value) };
  }

  private sourceOf(node: ParsedNode | null): string | undefined {
    const { isAlias, isScalar } = yamlLibrary();
    return isScalar(node) ? node.source : isAlias(node) ? this.anchors.get(node.source)?.source : undefined;
  }
}
