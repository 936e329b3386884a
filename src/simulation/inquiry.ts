/** Work that needs runs is written once, as a generator of questions. The model answers them, or a checkout does. */
import type { AnsibleVersion } from '../ansible/versions.ts';
import type { Build } from '../builds/build.ts';
import type { Setup } from '../contract/setup.ts';
import { type Simulation, simulate } from './simulation.ts';

export interface Question {
  readonly setup: Setup;
  readonly build: Build;
}

/** It yields a question, and goes on with the simulation. A question that has no answer throws where it was asked. */
export type Inquiry<Answer> = Generator<Question, Answer, Simulation>;

/** A checkout, as something to ask. */
export interface Installer {
  readonly build: Build;
  /** The version that runs it, and so reads every inventory. */
  readonly ansible: AnsibleVersion;
  simulate(setup: Setup): Promise<Simulation>;
}

export function* ask(setup: Setup, build: Build): Inquiry<Simulation> {
  return yield { setup, build };
}

/** An answer that takes no run. */
export function* known<Answer>(answer: Answer): Inquiry<Answer> {
  yield* [];
  return answer;
}

export function onModel<Answer>(inquiry: Inquiry<Answer>): Answer {
  let next = inquiry.next();
  while (!next.done) {
    let simulation: Simulation;
    try {
      simulation = simulate(next.value.setup, next.value.build);
    } catch (error) {
      next = inquiry.throw(error);
      continue;
    }
    next = inquiry.next(simulation);
  }
  return next.value;
}

/** A checkout answers for its own build, and the model for any other. */
export async function answered<Answer>(inquiry: Inquiry<Answer>, installer: Installer | undefined): Promise<Answer> {
  const answer = async ({ setup, build }: Question): Promise<Simulation> =>
    installer?.build.tag === build.tag ? installer.simulate(setup) : simulate(setup, build);
  let next = inquiry.next();
  while (!next.done) {
    next = await answer(next.value).then(
      (simulation) => inquiry.next(simulation),
      (error) => inquiry.throw(error),
    );
  }
  return next.value;
}
