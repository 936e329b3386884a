/** Runs cases on all cores, and keeps the playbooks that it loaded warm for later ones. */
import { availableParallelism } from 'node:os';
import isEqual from 'lodash/isEqual.js';
import remove from 'lodash/remove.js';
import { InputError } from '../../support/errors.ts';
import type { Ansible } from './ansible.ts';
import type { RawRun, Request } from './protocol.ts';
import { type Load, Worker } from './worker.ts';

/** Each holds up to 200 MB. */
const WARM_PER_CORE = 3;
const SECONDS_PER_HOST = 120;

export interface PoolOptions {
  /** How many cases run at once; by default one a core. */
  readonly workers?: number | undefined;
  /** The time limit of a case; by default two minutes for each machine. */
  readonly seconds?: number | undefined;
  /** Called when a case ends, with the number of all that were asked for so far. */
  readonly onProgress?: ((done: number, asked: number) => void) | undefined;
}

interface Loaded {
  readonly load: Load;
  readonly worker: Worker;
}

export class Pool {
  readonly ansible: Ansible;
  readonly size: number;
  readonly #options: PoolOptions;
  /** The longest unused first. */
  readonly #idle: Loaded[] = [];
  readonly #busy = new Set<Loaded>();
  readonly #waiting: { load: Load; resolve: (loaded: Loaded) => void; reject: (error: Error) => void }[] = [];
  #asked = 0;
  #done = 0;

  constructor(ansible: Ansible, options: PoolOptions = {}) {
    this.ansible = ansible;
    this.size = options.workers ?? availableParallelism();
    this.#options = options;
  }

  /** Throws a `GapError` on a crash or a hang. */
  async run(load: Load, request: Request): Promise<RawRun> {
    this.#asked++;
    const loaded = await new Promise<Loaded>((resolve, reject) => {
      this.#waiting.push({ load, resolve, reject });
      this.#dispatch();
    });
    try {
      const seconds = this.#options.seconds ?? SECONDS_PER_HOST * Object.keys(request.machines).length;
      const answer = await loaded.worker.ask(request, seconds);
      if ('unloadable' in answer) {
        await loaded.worker.close();
        throw new InputError(`Ansible ${this.ansible.version} cannot load ${load[1]}: ${answer.unloadable}`);
      }
      if (this.#busy.has(loaded)) this.#idle.push(loaded);
      if ('unreadable' in answer) throw new InputError(`Ansible cannot read the inventory: ${answer.unreadable}`);
      return answer;
    } finally {
      this.#busy.delete(loaded);
      this.#dispatch();
      this.#done++;
      this.#options.onProgress?.(this.#done, this.#asked);
    }
  }

  /** Ends the idle workers of a checkout that is done with. */
  async release(root: string): Promise<void> {
    await Promise.all(remove(this.#idle, ({ load }) => load[0] === root).map(({ worker }) => worker.close()));
  }

  /** Ends every worker. Cases that have no answer yet are rejected. */
  async close(): Promise<void> {
    for (const { reject } of this.#waiting.splice(0)) reject(new Error('the installer was closed'));
    const all = [...this.#idle.splice(0), ...this.#busy];
    this.#busy.clear();
    await Promise.all(all.map(({ worker }) => worker.close()));
  }

  /** Loading a playbook takes longer than most cases, so those whose playbook is loaded go first. */
  #dispatch(): void {
    const warmFor = (wanted: Load): number => this.#idle.findIndex(({ load }) => isEqual(load, wanted));
    while (this.#busy.size < this.size) {
      const first = this.#waiting.findIndex(({ load }) => warmFor(load) >= 0);
      const [next] = this.#waiting.splice(Math.max(first, 0), 1);
      if (!next) return;
      const { load, resolve } = next;
      const [warm] = first < 0 ? [] : this.#idle.splice(warmFor(load), 1);
      const loaded = warm ?? { load, worker: new Worker(this.ansible, load) };
      this.#busy.add(loaded);
      if (this.#idle.length > this.size * WARM_PER_CORE) void this.#idle.shift()?.worker.close();
      resolve(loaded);
    }
  }
}
