/** Times the library in a fresh process, and prints milliseconds as JSON. Arguments: its index.js, a job, and the job's own. */
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [index, job, ...args] = process.argv.slice(2);
const library = await import(pathToFileURL(index));

async function time(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const casesIn = (file) => readFileSync(file, 'utf8').trimEnd().split('\n').map(JSON.parse);

const WAYS = {
  simulate(data) {
    const { setup, build } = library.loadCase(data);
    return library.simulate(setup, build).findings;
  },
  resolve: (data) => library.resolve(data),
};

const JOBS = {
  /** The first 2,000 cases, and the last half. */
  async cases(way, file) {
    const all = casesIn(file);
    const stretch = (from, to) =>
      time(() => {
        for (const data of all.slice(from, to)) WAYS[way](data);
      });
    const first = await stretch(0, 2000);
    await stretch(2000, all.length / 2);
    return { first, lastHalf: await stretch(all.length / 2) };
  },

  /** The first call of each, on a setup of its own. */
  async calls(inventory, builds) {
    const { readSetup, findBuild, simulate, check, explain, bisect, subjectOf } = library;
    const build = findBuild('3.11.146');
    const on = (call) => {
      const setup = readSetup({ inventory });
      return time(() => call(setup));
    };
    return {
      readSetup: await time(() => readSetup({ inventory })),
      simulate: await on((setup) => simulate(setup, build).findings),
      check: await on((setup) => check(simulate(setup, build))),
      explain: await on((setup) => explain(setup, build, 'common.no_proxy')),
      bisect: await on((setup) => bisect(subjectOf(setup), { builds })),
    };
  },

  /** The mean of cases that a checkout answers one at a time, after a first one that starts its Ansible. */
  async checkout(path, file) {
    const [first, ...rest] = casesIn(file);
    const checkout = await library.openInstaller(path);
    await checkout.resolve(first);
    const all = await time(async () => {
      for (const data of rest) await checkout.resolve(data);
    });
    await checkout.close();
    return all / rest.length;
  },
};

console.log(JSON.stringify(await JOBS[job](...args)));
