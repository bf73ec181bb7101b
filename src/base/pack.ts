// Long text travels in a link as raw DEFLATE of its UTF-8, in URL-safe base64.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from './errors.ts';

/** Well above any text that the readers take, and far below what would hurt. */
const MOST_BYTES = 4_000_000;
const CHUNK = 1024;

export function pack(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function unpack(packed: string): string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let [text, length] = ['', 0];
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    const inflate = new Inflate((chunk, isLast) => {
      length += chunk.length;
      text += decoder.decode(chunk, { stream: !isLast });
    });
    for (let from = 0; from < bytes.length && length <= MOST_BYTES; from += CHUNK) {
      inflate.push(bytes.subarray(from, from + CHUNK), from + CHUNK >= bytes.length);
    }
  } catch {
    length = 0;
  }
  if (length === 0)
    throw new InputError(
      'syntax',
      'Its tree is damaged or cut off. Ask for the link again, and copy all of it.',
    );
  if (length > MOST_BYTES)
    throw new InputError('limit', 'Its tree is larger than the 2 MB that Prunelab reads.');
  return text;
}
