/** The checkout that a command line names. */
import { ANSIBLE_VERSIONS } from '../ansible/versions.ts';
import type { Setup } from '../contract/setup.ts';
import type { CheckoutEngine, CheckoutOptions } from '../engines/checkout/engine.ts';
import type { Installer } from '../simulation/inquiry.ts';
import { InputError } from '../support/errors.ts';
import type { Arguments } from './options.ts';

const CLEAR_LINE = '\r\u001b[K';

export function showProgress(done: number, asked: number, what = 'runs'): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + (done < asked ? `${done} of ${asked} ${what}` : ''));
}

export type Overrides = Pick<Setup, 'only' | 'ansible'>;

/** What the options set for every case, over what it says itself. */
export function overridesOf(args: Arguments): Overrides {
  const [only, ansible] = [
    args.choices('only', ['facts'] as const).at(-1),
    args.choices('ansible', ANSIBLE_VERSIONS).at(-1),
  ];
  return { ...(only && { only }), ...(ansible && { ansible }) };
}

/** Undefined without `--installer`, and then none of the engine's code is loaded. */
export async function engineOf(args: Arguments, options: CheckoutOptions = {}): Promise<CheckoutEngine | undefined> {
  const [path, ansiblePlaybook] = [args.get('installer'), args.get('ansible-playbook')];
  if (path === undefined) {
    if (ansiblePlaybook !== undefined)
      throw new InputError('--ansible-playbook runs a checkout, so name one with --installer.');
    return undefined;
  }
  if (path === '') throw new InputError('--installer needs PATH.');
  const { openCheckout } = await import('../engines/checkout/engine.ts');
  return openCheckout(path, { build: args.get('build'), ansiblePlaybook, onProgress: showProgress, ...options });
}

/** That checkout, as something to ask. */
export async function installerOf(args: Arguments, options?: CheckoutOptions): Promise<Installer | undefined> {
  const [{ only, ansible }, engine] = [overridesOf(args), await engineOf(args, options)];
  if (engine && ansible && ansible !== engine.ansible) {
    const way = `Leave --ansible out, or name an Ansible ${ansible} with --ansible-playbook.`;
    throw new InputError(`Ansible ${engine.ansible} runs the checkout, so its rules read the inventory. ${way}`);
  }
  return engine && (await import('../simulation/checkout.ts')).installerFrom(engine, only);
}
