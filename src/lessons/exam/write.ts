import { htmlDocument, htmlPage } from './html.ts';
import { pageOf, type Part } from './pages.ts';
import { texDocument, texPage } from './tex.ts';
import type { Exam, Work } from './variants.ts';

export const EXAM_FORMATS = ['json', 'tex', 'html'] as const;
export type ExamFormat = (typeof EXAM_FORMATS)[number];

/** The parts, one after the other, as a file. JSON has no parts: it always holds the answers. */
export function* writeExam(exam: Exam, format: ExamFormat, parts: readonly Part[]): Work<string> {
  if (format === 'json')
    return `[\n${exam.variants.map((variant) => JSON.stringify(variant)).join(',\n')}\n]\n`;
  const [writePage, bind] = format === 'tex' ? [texPage, texDocument] : [htmlPage, htmlDocument];
  const pages: string[] = [];
  for (const part of parts) {
    for (const index of exam.variants.keys()) {
      pages.push(writePage(pageOf(exam, index, part)));
      yield pages.length;
    }
  }
  return bind(pages);
}
