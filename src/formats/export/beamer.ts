import type { Sheet } from '../../figure/sheet.ts';
import { texText } from './texText.ts';
import { tikzGroups, tikzPicture } from './tikz.ts';

export interface Slide {
  readonly sheet: Sheet;
  readonly caption: string;
}

/** One part of the frame, given as it looks on each slide. A stretch of slides on which it stays the same is written once. */
function overlays(versions: readonly string[]): string {
  if (versions.every((version) => version === versions[0])) return versions[0];
  const stretches: string[] = [];
  for (let from = 0, to = 1; from < versions.length; from = to++) {
    while (versions[to] === versions[from]) to++;
    stretches.push(`\\only<${from + 1}-${to}>{%\n${versions[from]}}%`);
  }
  return stretches.join('\n');
}

/** The share of a 16:9 frame's text area that the figure may take, and that area's own shape. */
const FIGURE_HEIGHT = 0.7;
const TEXT_ASPECT = 14 / 8.6;

/** One Beamer frame that builds up a step a slide. The sheets must share one layout. */
export function toBeamer(slides: readonly Slide[], title: string): string {
  const { sheet } = slides[0];
  const groups = slides.map((slide) => tikzGroups(slide.sheet));
  const body = sheet.groups.map((_, group) => overlays(groups.map((slide) => slide[group])));
  const isWide = sheet.width / sheet.height > TEXT_ASPECT / FIGURE_HEIGHT;
  return [
    '% Compile this as it is, or copy the frame into your own slides.',
    '\\documentclass[aspectratio=169]{beamer}',
    '\\usepackage{tikz}',
    '\\setbeamertemplate{navigation symbols}{}',
    '\\begin{document}',
    `\\begin{frame}[t]{${texText(title)}}`,
    `\\centerline{\\resizebox${isWide ? '{\\textwidth}{!}' : `{!}{${FIGURE_HEIGHT}\\textheight}`}{%`,
    `${tikzPicture(sheet, body)}}}`,
    '\\smallskip\\small',
    overlays(slides.map(({ caption }) => texText(caption))),
    '\\end{frame}',
    '\\end{document}\n',
  ].join('\n');
}
