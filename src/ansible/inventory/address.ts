/** Tells a port from the rest of a host's name. */
import { around, consistsOf, DIGITS, HEX_DIGITS } from '../python/strings.ts';

const isNumber = (text: string) => consistsOf(text, DIGITS);
const isLetter = (text: string) => /^[a-z]$/i.test(text);
const isHex = (text: string) => consistsOf(text, HEX_DIGITS);
const isHexGroup = (text: string) => text.length <= 4 && isHex(text);

/** One host of the pattern: a digit stands in for each range whose two ends are of one of these kinds. */
function specimen(pattern: string, ...kinds: ((end: string) => boolean)[]): string {
  const [start, ...pieces] = pattern.split('[');
  const filled = pieces.map((piece) => {
    const [inside, after] = around(piece, ']');
    const [first = '', last = '', step = '1', excess] = inside.split(':');
    const hasEnds = kinds.some((isEnd) => isEnd(first) && isEnd(last));
    return after !== undefined && hasEnds && isNumber(step) && excess === undefined ? `0${after}` : `[${piece}`;
  });
  return start + filled.join('');
}

function isLabel(label: string): boolean {
  return !/[^\p{L}\p{N}_-]/u.test(label) && !label.startsWith('-') && /[\p{L}\p{N}]$/u.test(label);
}

function isName(pattern: string): boolean {
  return specimen(pattern, isNumber, isLetter).split('.').every(isLabel);
}

/** Ansible judges an IPv6 address by its start alone. */
function startsAsIpv6(pattern: string): boolean {
  const address = specimen(pattern, isHex);
  const groups = address.split(':');
  const [beforeGap, afterGap] = around(address, '::');
  const leading = beforeGap === '' ? [] : beforeGap.split(':');
  if (afterGap !== undefined && leading.length < 7 && leading.every(isHexGroup)) return true;
  if (groups.slice(0, 7).every(isHexGroup) && isHex(groups[7]?.charAt(0) ?? '')) return true;
  const [octet, rest] = around(groups[6] ?? '', '.');
  return address.startsWith('0:'.repeat(6)) && isHexGroup(octet) && rest !== undefined;
}

/** A port counts only after a well-formed address. Otherwise it stays in the name. */
export function splitPort(text: string): [address: string, port?: number] {
  const colon = text.lastIndexOf(':');
  const [front, port] = [text.slice(0, colon), text.slice(colon + 1)];
  if (colon < 0 || !isNumber(port)) return [text];
  const isEnclosed = front.startsWith('[') && front.endsWith(']');
  const address = isEnclosed ? front.slice(1, -1) : front;
  return isName(address) || (isEnclosed && startsAsIpv6(address)) ? [address, Number(port)] : [text];
}
