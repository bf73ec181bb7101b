import { winningLines, type BoardSize, type Mark } from '../../games/board.ts';
import { box, circle, line, type Colour, type Paint, type Point, type Shape } from './shapes.ts';

export interface BoardLook {
  readonly cell: number;
  readonly frame: Paint;
  readonly marks: Colour;
  /** The cell just played, and its background. */
  readonly lastCell?: number | null;
  readonly lastFill?: Colour;
  /** Looking for lines is the dear part, so callers that know there are none say so. */
  readonly mayBeWon?: boolean;
}

/** A small board around the origin. */
export function boardShapes(cells: readonly Mark[], size: BoardSize, look: BoardLook): Shape[] {
  const { cell: side, marks, lastCell = null, mayBeWon = true } = look;
  const [width, height] = [size.columns * side, size.rows * side];
  const centreOf = (cell: number): Point => [
    ((cell % size.columns) + 0.5) * side - width / 2,
    (Math.floor(cell / size.columns) + 0.5) * side - height / 2,
  ];
  const shapes = [box([0, 0], width, height, { fill: 'paper' })];
  if (lastCell !== null) shapes.push(box(centreOf(lastCell), side, side, { fill: look.lastFill }));

  const rule: Paint = { stroke: 'faint', width: side < 10 ? 0.4 : 0.8 };
  for (let column = 1; column < size.columns; column++) {
    const x = column * side - width / 2;
    shapes.push(
      line(
        [
          [x, -height / 2],
          [x, height / 2],
        ],
        rule,
      ),
    );
  }
  for (let row = 1; row < size.rows; row++) {
    const y = row * side - height / 2;
    shapes.push(
      line(
        [
          [-width / 2, y],
          [width / 2, y],
        ],
        rule,
      ),
    );
  }

  const pen: Paint = { stroke: marks, width: Math.max(1.2, side / 8) };
  const r = side * 0.28;
  for (const [cell, mark] of cells.entries()) {
    const [x, y] = centreOf(cell);
    if (mark === 1)
      shapes.push(
        line(
          [
            [x - r, y - r],
            [x + r, y + r],
          ],
          pen,
        ),
        line(
          [
            [x - r, y + r],
            [x + r, y - r],
          ],
          pen,
        ),
      );
    if (mark === -1) shapes.push(circle([x, y], r * 1.08, pen));
  }
  for (const won of mayBeWon ? winningLines(cells, size) : []) {
    shapes.push(line([centreOf(won[0]), centreOf(won.at(-1)!)], pen));
  }
  return [...shapes, box([0, 0], width, height, look.frame)];
}
