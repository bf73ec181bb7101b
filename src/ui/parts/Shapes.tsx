import { createElement, type ReactElement } from 'react';
import { svgParts, type Colour, type Shape } from '../../figure/drawing/shapes.ts';

const themed = (colour: Colour): string => `var(--${colour})`;

/** Shapes as SVG elements, in the theme's colours. */
export function Shapes({ shapes }: { readonly shapes: readonly Shape[] }): ReactElement {
  return (
    <>
      {shapes.map((shape, key) => {
        const { tag, attributes } = svgParts(shape, themed);
        // Presenting thickens every line.
        const style =
          shape.kind !== 'text' && shape.width
            ? { strokeWidth: `calc(${shape.width}px * var(--line-weight, 1))` }
            : undefined;
        return createElement(
          tag,
          { key, style, ...attributes },
          shape.kind === 'text' ? shape.text : undefined,
        );
      })}
    </>
  );
}
