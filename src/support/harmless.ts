// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what must not reach a terminal
const CONTROL = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** A CI runner obeys `::name::` at the start of a trimmed line, and `##[name]` or `##vso[name]` anywhere in one. */
const COMMAND_MARK = /(?<=##(?:vso)?)\[|:(?<=^[\s\p{Cf}]*:)(?=:.*::)/gisu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Users' text stays text: it can neither move the cursor nor start a line of its own. */
export function harmless(text: string): string {
  return text.replace(CONTROL, escaped);
}

/** A whole line of a log, with the one character escaped that would make it a command to a CI runner. */
export function withoutCommands(line: string, escapeMark: (character: string) => string = escaped): string {
  return line.includes('::') || line.includes('##') ? line.replace(COMMAND_MARK, escapeMark) : line;
}
