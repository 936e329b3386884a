import type { DocumentOptions, SchemaOptions } from 'yaml';
import { yamlLibrary } from '../ansible/python/yaml/library.ts';
import { isTemplate } from '../ansible/templates/markers.ts';
import { hasLostZero } from '../builds/released.ts';
import { VAULTED } from './needed/stand-in.ts';
import { FORMAT, type RowData, type TableData } from './schema.ts';

/** Tables are typed as Ansible types YAML, so `yes` and `12:30` need quotes. */
const AS_ANSIBLE_READS: DocumentOptions & SchemaOptions = { compat: 'yaml-1.1' };

/** In a longer mapping, such as a large cluster's hosts, each entry gets one line. */
const MANY = 50;

/** A value on one line, safe inside or outside a flow collection. */
export function inline(value: unknown): string {
  const options = {
    ...AS_ANSIBLE_READS,
    collectionStyle: 'flow',
    lineWidth: 0,
    doubleQuotedMinMultiLineLength: Infinity,
  } as const;
  const text = yamlLibrary().stringify([value], {
    ...options,
    aliasDuplicateObjects: false,
    flowCollectionPadding: false,
  });
  return text.trim().includes('\n') ? JSON.stringify(value) : text.trim().slice(1, -1);
}

function formatted(data: object, literal: boolean): string {
  const { Document, isMap, isScalar, visit } = yamlLibrary();
  const document = new Document(data, { ...AS_ANSIBLE_READS, aliasDuplicateObjects: false });
  visit(document, {
    Scalar: (_, node) => {
      // A release that has lost its zero is written as it was typed.
      if (typeof node.value === 'number' && hasLostZero(node.value)) node.minFractionDigits = 2;
      if (node.value === VAULTED) node.tag = '!vault';
      if (literal && typeof node.value === 'string' && isTemplate(node.value)) node.tag = '!unsafe';
    },
    Map: (_, { items }) => {
      if (items.length > MANY) for (const { value } of items) if (isMap(value)) value.flow = true;
    },
    Seq: (_, node) => {
      node.flow = node.items.every(isScalar) && String(node).length < 80;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** `literal` keeps text that came from outside from being taken for a template. */
export function formatTable(table: TableData, { literal = false } = {}): string {
  return formatted({ format: FORMAT, ...table }, literal);
}

export function formatRow(row: RowData): string {
  return formatted(row, false);
}
