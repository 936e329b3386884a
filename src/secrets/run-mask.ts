import type { Value } from '../ansible/python/value.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { memo } from '../support/memo.ts';
import { secretsIn } from './carried.ts';
import { finderOf } from './finder.ts';
import { MASK, type Mask, maskerOf, secretsOf } from './mask.ts';
import { redactor } from './redact.ts';

/** The distinct values that the run's hosts have for each variable. */
function givenValues({ setup, result }: Simulation): Map<string, Set<Value | undefined>> {
  const values = new Map([...result.given.variables].map((name) => [name, new Set<Value | undefined>()]));
  for (const host of result.hosts)
    for (const name of setup.inventory.names(host.name)) values.get(name)?.add(host.setting(name)?.value);
  return values;
}

/** A checkout or a plugin may put a secret anywhere, so each one of the inventory is looked for by its text. */
const searchingMasker = memo((simulation: Simulation): Mask => {
  const known = secretsOf(simulation.setup);
  const secrets = [...givenValues(simulation)].flatMap(([name, values]) =>
    [...values].flatMap((value) => secretsIn(value, name, known.isSecret)),
  );
  const findGiven = finderOf(new Set(secrets.flatMap((secret) => [secret, Buffer.from(secret).toString('base64')])));
  return redactor({
    replace: () => MASK,
    ...known,
    findKnown: (text) => [...known.findKnown(text), ...findGiven(text)],
  });
});

/** Masks the secrets in what a simulation gives. */
export function maskerFor(simulation: Simulation): Mask {
  const { engine, setup } = simulation;
  return engine === 'model' && !setup.plugins ? maskerOf(setup) : searchingMasker(simulation);
}
