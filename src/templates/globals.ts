/** The functions that a template can call by name. */
import { checkLimit } from '../limits.ts';
import { raise, Unknowable } from '../python/errors.ts';
import { PyDict, type PyObject, truth } from '../python/objects.ts';
import { updated } from './methods.ts';
import { Attributes, Callable, type Keywords } from './runtime.ts';
import type { World } from './scope.ts';
import { asInteger, asText, table, unmodelled } from './signature.ts';

function range(args: PyObject[]): PyObject {
  const [start = 0, stop = 0, step = 1] = (args.length === 1 ? [0, ...args] : args).map(asInteger);
  const length = step === 0 ? raise('the step of a range cannot be zero') : Math.ceil((stop - start) / step);
  checkLimit('templateSteps', length);
  return Array.from({ length }, (_, index) => start + index * step);
}

function query([name, ...terms]: PyObject[], options: Keywords, world: World): string[] {
  const plugin = asText(name).toLowerCase();
  if (plugin !== 'env' && plugin !== 'file') throw new Unknowable(`lookup('${plugin}') is never run`);
  return terms.map((term) => world.lookup(plugin, asText(term), options));
}

function lookup(args: PyObject[], options: Keywords, world: World): PyObject {
  const results = query(args, options, world);
  return results.length === 0 || truth(options.get('wantlist') ?? false) ? results : results.join();
}

const GLOBALS = table<(args: PyObject[], keywords: Keywords, world: World) => PyObject>({
  range,
  lookup,
  query,
  q: query,
  dict: (args, keywords) => updated(new PyDict(), args, keywords),
  namespace: (_, keywords) => new Attributes(keywords),
  ...unmodelled('function', 'lipsum cycler joiner'),
});

export function globalNamed(name: string, world: World): Callable | undefined {
  const global = GLOBALS.get(name);
  return global && new Callable((args, keywords) => global(args, keywords, world));
}
