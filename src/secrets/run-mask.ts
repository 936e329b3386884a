import type { Simulation } from '../simulation/simulation.ts';
import { memo } from '../support/memo.ts';
import { secretsIn } from './carried.ts';
import { finderOf } from './finder.ts';
import { MASK, type Mask, maskerOf, secretsOf } from './mask.ts';
import { redactor } from './redact.ts';

/** A checkout or a plugin may put a secret anywhere, so each one of the inventory is looked for by its text. */
const searchingMasker = memo(({ setup, result }: Simulation): Mask => {
  const known = secretsOf(setup);
  const secrets = result.hosts.flatMap((host) =>
    [...result.given.variables].flatMap((name) => secretsIn(host.setting(name)?.value, name, known.isSecret)),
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
