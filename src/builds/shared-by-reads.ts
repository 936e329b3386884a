import { memo } from '../support/memo.ts';
import type { BehaviourName, Behaviours } from './behaviours.ts';

/**
 * Makes an answer once for all builds that agree in the behaviours that `make` reads. Few answers then serve all the
 * builds, and stay in the processor's cache. `make` may not keep its argument, which is revoked when it returns.
 */
export function sharedByReads<Answer extends object>(make: (does: Behaviours) => Answer): (does: Behaviours) => Answer {
  const known: { read: readonly BehaviourName[]; does: Behaviours; answer: Answer }[] = [];
  return memo((does) => {
    const alike = known.find((one) => one.read.every((name) => does[name] === one.does[name]));
    if (alike) return alike.answer;
    const seen: Record<string, unknown> = {};
    // Each is read once, so a watched build hears the same whether the answer is made or found.
    const get = (_: object, name: BehaviourName): unknown => (seen[name] ??= does[name]);
    const { proxy, revoke } = Proxy.revocable<Behaviours>({} as Behaviours, { get });
    const answer = make(proxy);
    revoke();
    known.push({ read: Object.keys(seen) as BehaviourName[], does: seen as Behaviours, answer });
    return answer;
  });
}
