/**
 * What one file does with names, as a list of short statements. Where it is in doubt, a name counts as read.
 *
 * `reads A`; `feeds A B`: A is read wherever B is; `offers A`: a role has a default for it; `shows A`: an example sets it.
 */

const UNREAD = /(^|\/)(tests?|docs?|hack|utils|bin|library|openshift_examples\/files|examples)\/|\.(md|json|adoc|txt)$/;
const JINJA = /\{\{[\s\S]*?\}\}|\{%[\s\S]*?%\}/g;
/** The keys whose values are expressions without braces. */
const BARE = /^(when|that|until|failed_when|changed_when|var|with_\w+)$/;
const KEY = /^([\s-]*)([\w.]+)\s*:(?:\s|$)/;
/** Old builds scan for such variables, and make nested facts of them. */
const SCANNED_FACT = /\bopenshift(\.(hosted|cloudprovider|logging|loggingops|metrics|prometheus)(\.\w+)+)/g;

const captured = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const jinjaIn = (text) => (text.match(JINJA) ?? []).join(' ');
const quotedNames = (text) => captured(text, /['"]([a-z]\w*_\w+)['"]/gi);

/** An attribute is a variable only if it may be one of `hostvars`. */
function namesIn(expressions) {
  return captured(expressions, /(?:(?<![\w.])|(?<=(?:[\])]|vars|item|host)\.))([a-z_]\w*)/gi);
}

const reading = (names) => names.map((name) => `reads ${name}`);

function ofExpressions(expressions) {
  const scanned = captured(expressions, SCANNED_FACT).map((path) => `openshift${path.replaceAll('.', '_')}`);
  return [...reading(namesIn(expressions)), ...scanned.map((name) => `feeds ${name} oo_openshift_env`)];
}

/** The entries of a YAML file whose keys are wanted, each with all the text that stands below it. */
function entriesOf(text, isWanted) {
  const entries = [];
  let open;
  for (const line of text.split('\n')) {
    const [head, lead, key] = KEY.exec(line) ?? [];
    const depth = line.search(/\S/);
    if (open && (depth < 0 || depth > open.depth || (depth === open.depth && line[depth] === '-'))) {
      open.value += `\n${line}`;
      continue;
    }
    open = key && isWanted(key, lead.length) && { key, depth: lead.length, value: line.slice(head.length) };
    if (open) entries.push(open);
  }
  return entries;
}

const uncommented = (text) => text.replace(/^\s*#.*$/gm, '');

function ofTasks(source) {
  const text = uncommented(source);
  // That module takes the names of the variables to copy.
  const copies = (key) => key === 'conditional_set_fact';
  const bare = entriesOf(text, (key) => BARE.test(key) || copies(key)).map(({ key, value }) =>
    copies(key) ? value.replace(/\w+:/g, '') : value,
  );
  return ofExpressions([jinjaIn(text), ...bare].join(' '));
}

function ofDefaults(text) {
  return entriesOf(uncommented(text), (_, depth) => depth === 0).flatMap(({ key, value }) => [
    `offers ${key}`,
    ...ofExpressions(jinjaIn(value)).map((use) => (use.startsWith('reads') ? `feeds ${use.slice(6)} ${key}` : use)),
  ]);
}

function ofPlugin(source) {
  const text = uncommented(source)
    .replace(/"""[\s\S]*?"""/g, '')
    .replace(/^(REMOVED|DEPRECATED)\w* = [([]$[\s\S]*?^[)\]]/gm, '');
  const names = quotedNames(text);
  const endings = captured(text, /\) \+ ['"](_\w+)['"]/g);
  const stems = names.filter((name) => name.endsWith('_storage'));
  const around = [...text.matchAll(/get_var\(['"](\w+_)['"] \+ \w+(?: \+ ['"](_\w+)['"])?/g)];
  const middles = captured(text, /['"]([a-z]\w*)['"]/g);
  return reading([
    ...names,
    ...stems.flatMap((stem) => endings.map((ending) => stem + ending)),
    ...around.flatMap(([, start, end = '']) =>
      middles.map((middle) => start + middle + end).filter((name) => !end || text.includes(name)),
    ),
  ]);
}

const ofTemplate = (text) => ofExpressions(jinjaIn(text.replace(/\{#[\s\S]*?#\}/g, '')));
const ofExample = (text) => captured(text, /^#? ?([a-z]\w+)=/gm).map((name) => `shows ${name}`);

/** The function that reads a file of that path, if the file can matter. */
export function readerFor(path) {
  if (/^inventory\/(byo\/)?hosts[^/]*$/.test(path)) return ofExample;
  if (UNREAD.test(path) || !/^(roles|playbooks|\w+_plugins)\//.test(path) || path.includes('sample-inventory')) return;
  if (path.endsWith('.py')) return /_plugins\/|openshift_checks\//.test(path) ? ofPlugin : undefined;
  if (/\.j2$|\/templates\//.test(path)) return ofTemplate;
  if (/^roles\/.*\/(defaults|vars)\/[^/]+$/.test(path)) return ofDefaults;
  return /\.ya?ml$/.test(path) ? ofTasks : undefined;
}
