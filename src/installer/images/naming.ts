/** How a host's settings turn a row of the build's table into an image name. */
import { asText } from '../../ansible/python/text.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Build } from '../../builds/build.ts';
import { type ImageRow, keepsRepositoryTags, type Recipe } from '../../builds/image-table.ts';
import { lineOf } from '../../builds/released.ts';
import { COMPONENT, type NamedImage, VERSION } from '../../contract/artefacts.ts';
import type { HostResult } from '../../contract/result.ts';
import { firstSet, isEnterpriseHost } from '../../contract/settings.ts';
import { defaultImage, rehostedOn } from '../tasks/images.ts';

export type Name = Pick<NamedImage, 'name' | 'from' | 'given' | 'prefix' | 'taggedBy' | 'replaces'>;
export type Rule = Omit<ImageRow, 'owner' | 'builds'>;

/** A text that is inserted as it is, whatever dollar signs it has. */
const put = (text: string, part: string, by: string): string =>
  text.includes(part) ? text.replaceAll(part, () => by) : text;

export class Naming {
  readonly #host: HostResult;
  readonly #does: Behaviours;
  readonly #isEnterprise: boolean;
  readonly #tag: string;
  readonly #cutsTags: boolean;

  constructor(host: HostResult, build: Build) {
    const { does } = build;
    this.#cutsTags = !keepsRepositoryTags(build);
    this.#host = host;
    this.#does = does;
    this.#isEnterprise = isEnterpriseHost(host);
    this.#tag = asText(host.vars.openshift_image_tag) || `v${does.defaultRelease}`;
  }

  /** The first of the variables that is set. `null` if its value cannot be known. */
  given(...variables: (string | undefined | false)[]): Name['given'] | null {
    const variable = firstSet(this.#host, ...variables.filter((name) => typeof name === 'string'));
    if (!variable) return undefined;
    const value = this.#host.setting(variable)?.value;
    return value === undefined ? null : { variable, text: asText(value) };
  }

  #filledIn(text: string): string {
    const tagged = put(put(text, '<registry>', this.#does.enterpriseRegistry), '<tag>', this.#tag);
    return put(tagged, '<line>', lineOf(this.#tag));
  }

  #byRecipe(recipe: Recipe, { variable, followsMasters }: Rule): Name | undefined {
    if (recipe.from === 'fixed') return { name: recipe.name, from: 'fixed' };
    if (recipe.from === 'prefix') {
      const [start, version] = [
        this.given(variable),
        this.given(recipe.tagVariable ?? variable.replace(/prefix$/, 'version')),
      ];
      if (start === null || version === null) return undefined;
      const prefix = start?.text ?? this.#filledIn(recipe.prefix);
      const name = `${prefix}${recipe.base}:${version?.text ?? this.#filledIn(recipe.tag)}`;
      return { name, prefix, taggedBy: version?.variable, from: start ? 'variable' : 'fixed', given: start ?? version };
    }
    const given = this.given(followsMasters && this.#does.perRoleRegistryUrls && 'oreg_url_master', 'oreg_url');
    if (given === null) return undefined;
    if (recipe.from !== 'pattern') {
      const [name, mirror] = [this.#filledIn(recipe.name), given && rehostedOn(this.#does, given.text)];
      return { name: mirror ? mirror + name.slice(name.indexOf('/')) : name, from: 'rehosted', given };
    }
    const { puts, replaces, tag = '<tag>', registry, usual } = recipe;
    const pattern = given?.text ?? usual ?? defaultImage(this.#does, this.#isEnterprise, COMPONENT, VERSION);
    const moved = registry ? put(pattern, this.#does.originRegistry, registry) : pattern;
    const name = put(put(moved, VERSION, this.#filledIn(tag)), replaces ?? COMPONENT, puts);
    return { name, from: 'pattern', given, replaces };
  }

  /** Undefined if it cannot be known. */
  nameBy(rule: Rule): Name | undefined {
    const recipe = this.#isEnterprise ? rule.enterprise : rule.origin;
    const isWhole = recipe?.from !== 'prefix' && rule.variable !== 'oreg_url';
    const given = this.given(isWhole && rule.variable, rule.inherits);
    if (given === null) return undefined;
    if (!given) {
      const named = recipe && this.#byRecipe(recipe, rule);
      return named && rule.isRepository && this.#cutsTags
        ? { ...named, name: named.name.replace(/:[^:/]*$/, '') }
        : named;
    }
    if (!rule.isPattern || recipe?.from !== 'pattern') return { name: given.text, from: 'variable', given };
    // The client fills these in, and takes them without their braces too.
    const name = given.text.replace(/\$\{?(component|version)\}?/g, (_, part) =>
      part === 'version' ? this.#tag : recipe.puts,
    );
    return { name, from: 'variable', given };
  }
}
