import type { Printout } from '../../figure/drawing/printout.ts';
import { PRINT_COLOURS, svgParts, type Shape } from '../../figure/drawing/shapes.ts';

/** Text for XML or HTML. Characters that XML cannot hold at all become U+FFFD. */
export const escapeXml = (text: string): string =>
  text
    .replace(/[^\P{Cc}\t\n\r]|\p{Cs}|[\uFFFE\uFFFF]/gu, '\uFFFD')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');

function element(shape: Shape): string {
  const { tag, attributes } = svgParts(shape, (colour) => PRINT_COLOURS[colour]);
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}="${value}"`)
    .join('');
  return shape.kind === 'text' ? `<text${written}>${escapeXml(shape.text)}</text>` : `<${tag}${written}/>`;
}

/** One `<svg>` element that needs no style sheet, script or font file. `backdrop` is elements to go behind the shapes. */
export function toSvg(printout: Printout, title: string, backdrop: readonly string[] = []): string {
  const [width, height] = [Math.ceil(printout.width), Math.ceil(printout.height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${PRINT_COLOURS.paper}"/>`,
    ...backdrop,
    ...printout.groups.flat().map(element),
    '</svg>\n',
  ].join('\n');
}
