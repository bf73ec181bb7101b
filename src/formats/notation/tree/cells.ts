import { isSeparator, tokenize, type Token } from './tokens.ts';

function fillsLine(tokens: readonly Token[], i: number): boolean {
  if (i > 0 && tokens[i - 1].kind !== 'newline') return false;
  let next = i + 1;
  while (isSeparator(tokens.at(next))) next++;
  return next === tokens.length || tokens[next].kind === 'newline';
}

/** A whole line of a tree comes in quotes when it was one cell of a spreadsheet, or a string in a program. */
export function unquoteLines(source: string, tokens: readonly Token[]): Token[] {
  const unquoted: Token[] = [];
  let depth = 0;
  for (const [i, token] of tokens.entries()) {
    if (token.kind === 'open') depth++;
    if (token.kind === 'close') depth--;
    const isLine = depth === 0 && token.kind === 'string' && /[[\](){}:=>]|\S\s+\S/.test(token.text);
    if (!isLine || !fillsLine(tokens, i)) unquoted.push(token);
    else for (const inner of tokenize(source.slice(0, token.end - 1), token.start + 1)) unquoted.push(inner);
  }
  return unquoted;
}

/** Some programs write a row's padding as `""`. */
export function dropEmptyCells(tokens: Token[]): Token[] {
  if (tokens.some(({ kind }) => kind === 'open' || kind === 'binder')) return tokens;
  return tokens.filter(({ kind, text }) => kind !== 'string' || text.trim() !== '');
}
