/** The functions that a template can call by name. */

import { Unknowable } from '../python/errors.ts';
import { PyDict, type PyObject, truth } from '../python/objects.ts';
import { updated } from './methods.ts';
import { Attributes, Callable, type Keywords, Range } from './runtime.ts';
import type { World } from './scope.ts';
import { asInteger, table, textArgument, unmodelled } from './signature.ts';

type Global = (args: PyObject[], keywords: Keywords, run: World['lookup']) => PyObject;

const range: Global = (args) => {
  const [start = 0, stop = 0, step = 1] = (args.length === 1 ? [0, ...args] : args).map(asInteger);
  return new Range(start, stop, step);
};

function query([name, ...terms]: PyObject[], options: Keywords, run: World['lookup']): string[] {
  const plugin = textArgument(name).toLowerCase();
  if (plugin !== 'env' && plugin !== 'file') throw new Unknowable(`lookup('${plugin}') is never run`);
  return terms.map((term) => run(plugin, textArgument(term), options));
}

const lookup: Global = (args, options, run) => {
  const results = query(args, options, run);
  return results.length === 0 || truth(options.get('wantlist') ?? false) ? results : results.join();
};

const joiner: Global = ([separator = ', ']) => {
  let calls = 0;
  return new Callable(() => (calls++ > 0 ? separator : ''));
};

const GLOBALS = table<Global>({
  range,
  lookup,
  query,
  q: query,
  joiner,
  dict: (args, keywords) => updated(new PyDict(), args, keywords),
  namespace: (_, keywords) => new Attributes(keywords),
  ...unmodelled('function', 'lipsum cycler'),
});

export function globalNamed(name: string, run: World['lookup']): Callable | undefined {
  const global = GLOBALS.get(name);
  return global && new Callable((args, keywords) => global(args, keywords, run));
}
