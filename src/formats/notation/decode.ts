import { InputError } from '../../base/errors.ts';
import { checkSize, MAX_TEXT_BYTES, tooLarge } from './source.ts';

/** The limit is on the text, which takes twice the bytes in UTF-16. */
export const MAX_FILE_BYTES = 2 * MAX_TEXT_BYTES + 2;

/** How the files start that people most often open by mistake. */
const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ['PK\x03\x04', 'a workbook, a document or a zip archive'],
  ['\xD0\xCF\x11\xE0', 'an Excel or Word file'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\x89PNG', 'a picture'],
  ['\xFF\xD8\xFF', 'a picture'],
  ['GIF8', 'a picture'],
];

/** Bytes 0x80 to 0x9F. Some versions of Node decode Windows-1252 as Latin-1, which differs just here. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

const notText = (what: string): InputError =>
  new InputError(
    'syntax',
    `This file is ${what}, not plain text. Save it as text or CSV, or paste its contents.`,
    {
      at: { line: 1, column: 1 },
    },
  );

/** Without a byte-order mark, UTF-16 shows in the zero byte that every ASCII character has. */
function utf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  if (zeros[0] + zeros[1] === 0) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const decodeWindows1252 = (bytes: Uint8Array): string =>
  new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9F]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]);

/** Control characters other than tabs, line ends and the end-of-file mark of DOS. */
const hasControls = (text: string): boolean => /[^\P{Cc}\s\u0085]/u.test(text.replaceAll('\x1A', ''));

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeFile(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) throw notText(known[1]);
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge();

  const utf16 = utf16Encoding(bytes);
  const text = utf16
    ? decodeStrictly(bytes, utf16)
    : (decodeStrictly(bytes, 'utf-8') ?? decodeWindows1252(bytes));
  if (text === undefined || hasControls(text)) throw notText('binary data or in an unknown encoding');
  checkSize(text);
  return text;
}
