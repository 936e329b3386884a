/** The table for the builds whose playbooks are not modelled. */
import { writeFileSync } from 'node:fs';
import { unmodelledTags } from '../../src/builds/other-tags.ts';
import { groupBy } from '../../src/support/group-by.ts';

const TABLE = 'src/builds/variables/older-readers-table.ts';
const HEAD = `/**
 * As readers-table.ts, for the builds whose playbooks are not modelled. \`node scripts/readers.js\` writes this too.
 * The spans say nothing of other builds.
 */`;

/** `stretchesAlong` gives, for each name that is worth a row, the stretches of some tags that read it. */
export function writeOlderTable(stretchesAlong, rowsOf) {
  const tags = unmodelledTags();
  const stretches = stretchesAlong(tags);
  const short = (index) => tags[index]?.replace(/-1$/, '') ?? '';
  const spanOf = ({ first, last }) => `${first > 0 ? short(first) : ''}..${short(last)}`;
  const names = groupBy([...stretches.keys()].sort(), (name) => stretches.get(name).map(spanOf).join(' '));
  writeFileSync(TABLE, `${HEAD}\nexport const OLDER_READERS_TABLE: string = \`\n${rowsOf(names)}\n\`;\n`);
}
