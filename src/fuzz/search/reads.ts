/** The path that a case takes through the model, told by what the model asks of the build and of the inventory. */
import type { BehaviourName } from '../../builds/behaviours.ts';
import type { Build } from '../../builds/build.ts';
import { watchedBuild } from '../../builds/watched.ts';
import { readOn, type Setup } from '../../contract/setup.ts';

/** So many of the variables that are looked for just after a behaviour are taken to hang on it. */
const FOLLOWERS = 2;

class WatchedNames extends Set<string> {
  onMiss: ((name: string) => void) | undefined;

  override has(name: string): boolean {
    if (super.has(name)) return true;
    this.onMiss?.(name);
    return false;
  }
}

export class Reads {
  /** Each behaviour that was read, with the unset variables that were looked for next. */
  readonly behaviours = new Map<BehaviourName, string[]>();
  /** The variables that were looked for in vain. */
  readonly unset = new Set<string>();
  #followers: string[] = [];

  /** Gives the build to run the setup on. */
  watch(setup: Setup, build: Build): Build {
    this.#watchVariables(readOn(setup, build.does.ansible));
    return watchedBuild(build, (name) => {
      this.#followers = this.behaviours.get(name) ?? [];
      this.behaviours.set(name, this.#followers);
    });
  }

  #watchVariables({ inventory }: Setup): void {
    const names = new WatchedNames(inventory.mentioned);
    names.onMiss = (name) => {
      this.unset.add(name);
      if (this.#followers.length < FOLLOWERS && !this.#followers.includes(name)) this.#followers.push(name);
    };
    Object.defineProperty(inventory, 'mentioned', { value: names, configurable: true });
  }
}
