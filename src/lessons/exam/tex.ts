import { texText } from '../../formats/export/texText.ts';
import { tikzPicture } from '../../formats/export/tikz.ts';
import type { Page } from './pages.ts';

/** A run of underscores is a line to write on. */
const prose = (text: string): string =>
  texText(text).replace(/(\\_){2,}/g, (line) => `\\rule[-2pt]{${line.length / 4}em}{0.4pt}`);

export function texPage({ title, corner, text, drawings, unit, answers }: Page): string {
  const [top, ...parts] = drawings.map(
    // Just under their share, so that rounding never pushes one past the margin.
    (drawing) =>
      `\\resizebox{${(0.999 * unit * drawing.width).toFixed(4)}\\linewidth}{!}{%\n${tikzPicture(drawing)}}`,
  );
  return [
    `{\\Large\\bfseries ${prose(title)}}\\hfill ${prose(corner)}`,
    prose(text),
    prose(answers),
    `{\\centering\\lineskip=8pt ${top}\\par\n${parts.join('\\hspace{0pt}%\n')}\\par}`,
    '\\clearpage',
  ].join('\n\n');
}

export const texDocument = (pages: readonly string[]): string =>
  [
    '\\documentclass[11pt]{article}',
    '\\usepackage[a4paper,landscape,margin=14mm]{geometry}',
    '\\usepackage{tikz}',
    '\\renewcommand{\\familydefault}{\\sfdefault}',
    '\\setlength{\\parindent}{0pt}',
    '\\setlength{\\parskip}{10pt}',
    '\\pagestyle{empty}',
    '\\begin{document}',
    ...pages,
    '\\end{document}\n',
  ].join('\n');
