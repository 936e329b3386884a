/** INI inventories. */

import { InputError, type Location } from '../../support/errors.ts';
import { equalObjects } from '../python/compare.ts';
import { located, raise } from '../python/errors.ts';
import { parseLiteral } from '../python/literal.ts';
import { Bytes, PyDict, type PyObject } from '../python/objects.ts';
import { splitWords } from '../python/shlex.ts';
import { around, splitLines, strip } from '../python/strings.ts';
import type { InventoryBuilder } from './builder.ts';

import { parseHostPattern } from './host-pattern.ts';

const BYTE_ORDER_MARK = '\ufeff';

/** The commonest literal, which needs no parser. */
const PLAIN_STRING = /^"[ !#-[\]-~]*"$/;

/** A value is a Python literal if it can be, and otherwise text. */
function typedValue(text: string): PyObject {
  if (PLAIN_STRING.test(text)) return text.slice(1, -1);
  const literal = parseLiteral(text);
  return literal === undefined ? text : literal instanceof Bytes ? literal.text : literal;
}

/** No group's name has one of these. */
const NAME_BREAK = /[\s:\]]/;

const saysNothing = (rest: string) => '#'.includes(rest.trimStart().charAt(0));

function headerOf(line: string): { group: string; section: string } | undefined {
  const [inside, rest] = around(line.slice(1), ']');
  const [group, section = 'hosts'] = around(inside, ':');
  const isWellFormed = group !== '' && !NAME_BREAK.test(group) && /^\w+$/.test(section);
  return isWellFormed && rest !== undefined && saysNothing(rest) ? { group, section } : undefined;
}

/** A `#` is part of the name, unless only a comment can explain what follows it. */
function childOf(line: string): string {
  const [word = ''] = line.split(NAME_BREAK, 1);
  return saysNothing(line.slice(word.length)) ? word : word.slice(0, Math.max(0, word.lastIndexOf('#')));
}

/** A group that has been used, and still needs a section of hosts or children. */
interface Forward {
  readonly complaint: string;
  readonly at: Location;
  readonly parents: string[];
}

class IniReader {
  private readonly builder: InventoryBuilder;
  private readonly forwards = new Map<string, Forward>();
  /** The last assignment of each variable, by its group or host pattern and its name. */
  private readonly assigned = new Map<string, { value: PyObject; source: string; line: number }>();
  private group = 'ungrouped';
  private section = 'hosts';

  constructor(builder: InventoryBuilder) {
    this.builder = builder;
  }

  read(line: string, at: Location): void {
    const header = line[0] === '[' ? headerOf(line) : undefined;
    if (header) this.open(header.group, header.section, at);
    else if (line[0] === '[' && line.endsWith(']'))
      raise('a section header must be [name] or [name:type], with no spaces');
    else if (this.section === 'vars') this.variable(line, at);
    else if (this.section === 'hosts') this.host(line, at);
    else this.child(line, at);
  }

  finish(): void {
    for (const [name, { complaint, at }] of this.forwards) {
      throw new InputError(
        `${complaint} the undefined group ${name}, which Ansible refuses; add a [${name}] section`,
        at,
      );
    }
  }

  private warn(message: string, at: Location): void {
    this.builder.warnings.push(new InputError(message, at));
  }

  private noteAssignment(owner: string, key: string, value: PyObject, source: string, at: Location): void {
    const earlier = this.assigned.get(`${owner} ${key}`);
    this.assigned.set(`${owner} ${key}`, { value, source, line: at.line ?? 0 });
    if (!earlier || equalObjects(earlier.value, value) || isSameSwitch(earlier.source, source)) return;
    const areDicts = earlier.value instanceof PyDict && value instanceof PyDict;
    if (areDicts && this.builder.follows('mergesRepeatedDicts')) return;
    this.builder.slips.push({ kind: 'repeated-key', key, earlierLine: earlier.line, ...at });
  }

  private open(group: string, section: string, at: Location): void {
    if (section === 'hosts' || section === 'children') {
      this.builder.addGroup(group);
      for (const parent of this.forwards.get(group)?.parents ?? []) this.builder.addChild(parent, group);
      this.forwards.delete(group);
    } else if (section !== 'vars') {
      raise(`the section type ${section} is none of hosts, children and vars`);
    } else if (!this.builder.groups.has(group)) {
      this.expectGroup(group, `[${group}:vars] sets variables for`, at);
      this.builder.addGroup(group);
    }
    this.group = group;
    this.section = section;
  }

  private expectGroup(name: string, complaint: string, at: Location): Forward {
    const forward = this.forwards.get(name) ?? { complaint, at, parents: [] };
    this.forwards.set(name, forward);
    return forward;
  }

  private child(line: string, at: Location): void {
    const name = childOf(line) || raise(`a line under [${this.group}:children] must be one group name`);
    if (this.builder.groups.has(name)) this.builder.addChild(this.group, name);
    else this.expectGroup(name, `[${this.group}:children] lists`, at).parents.push(this.group);
  }

  private variable(line: string, at: Location): void {
    const equals = line.indexOf('=');
    if (equals < 0) raise(`a line under [${this.group}:vars] must be key=value, and a value cannot span lines`);
    const source = strip(line.slice(equals + 1));
    const name = strip(line.slice(0, equals));
    const value = typedValue(source);
    if (value === source && /\s#/.test(source)) {
      this.warn(`Ansible reads the # and what follows as part of ${name}; put a comment on its own line`, at);
      this.builder.slips.push({ kind: 'comment-in-value', key: name, ...at });
    }
    this.noteAssignment(`[${this.group}]`, name, value, source, at);
    this.builder.setGroupVariable(this.group, name, value, at, uncommented(source));
  }

  private host(line: string, at: Location): void {
    const [pattern = '', ...words] = splitWords(line);
    if ((pattern === '---' || pattern.endsWith(':')) && this.builder.follows('refusesYamlLikeHosts'))
      raise(
        `Ansible ${this.builder.ansible} refuses ${pattern === '---' ? '--- in an INI file; remove the line' : 'a host name that ends in a colon'}`,
      );
    if (pattern === '---') this.warn('Ansible reads this file as INI, and --- as a host', at);
    if (line.includes('\u00a0')) this.warn('Ansible does not split a host line at a no-break space', at);
    const { names, port } = parseHostPattern(pattern);
    const assignments = words.map((word, index) => {
      const equals = word.indexOf('=');
      if (equals < 0) raise(`word ${index + 2} of this host line is not key=value (a value with spaces needs quotes)`);
      const source = word.slice(equals + 1);
      return { name: word.slice(0, equals), value: typedValue(source), source };
    });
    for (const host of names) this.builder.addHost(host, this.group, at, port);
    for (const { name, value, source } of assignments) {
      this.noteAssignment(pattern, name, value, source, at);
      this.builder.setHostVariable(names, name, value, at, source);
    }
  }
}

function isSameSwitch(a: string, b: string): boolean {
  return [/^(true|yes)$/i, /^(false|no)$/i].some((spelling) => spelling.test(a) && spelling.test(b));
}

function uncommented(source: string): string {
  const comment = source.indexOf('#');
  return comment < 0 ? source : source.slice(0, comment).trimEnd();
}

/** Ansible takes the mark for the start of a host name, whatever follows it. */
function explainByteOrderMark(line: string, at: Location, builder: InventoryBuilder): void {
  const advice = 'save the file as UTF-8 without a byte order mark (BOM)';
  if (line[1] === '[' || /^.;.*\s/.test(line)) {
    throw new InputError(
      `Ansible takes a byte order mark and what follows for a host, and refuses the file; ${advice}`,
      at,
    );
  }
  builder.warnings.push(new InputError(`Ansible reads the byte order mark as part of a host's name; ${advice}`, at));
}

export function readIni(text: string, file: string, builder: InventoryBuilder): void {
  const reader = new IniReader(builder);
  const hasStrayBytes = text.includes('\ufffd');
  let number = 0;
  for (const written of splitLines(text)) {
    number++;
    const line = strip(written);
    if (line === '' || line[0] === '#' || line[0] === ';') continue;
    const at = { file, line: number };
    if (line[0] === BYTE_ORDER_MARK) explainByteOrderMark(line, at, builder);
    try {
      if (hasStrayBytes && line.includes('\ufffd')) raise('this line is not UTF-8 text');
      reader.read(line, at);
    } catch (error) {
      throw located(error, at);
    }
  }
  reader.finish();
}
