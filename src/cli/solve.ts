import { openingNode } from '../figure/landmarks.ts';
import { layOutPath, layOutWhole, MOST_NODES_WHOLE } from '../figure/layout.ts';
import { counted } from '../figure/numbers.ts';
import {
  exportFigure,
  FIGURE_FORMATS,
  type FigureFormat,
  type FigureRequest,
} from '../formats/export/figure.ts';
import { attempt, InputError } from '../search/errors.ts';
import type { Game } from '../search/game.ts';
import { createGame } from '../solver/problem.ts';
import { replayOf } from '../solver/record.ts';
import {
  flag,
  oneOf,
  readSettings,
  SETTING_READERS,
  wholeNumber,
  type Settings,
} from '../solver/settings.ts';
import { solveGame } from '../solver/solve.ts';
import { readArguments } from './arguments.ts';
import { hintAtTree, readPosition } from './position.ts';
import { jsonReport, textReport } from './report.ts';

const SWITCHES = ['table', 'symmetry', 'blank'];
const VALUED = [...Object.keys(SETTING_READERS).filter((key) => !SWITCHES.includes(key)), 'format', 'step'];

const MOST_BOARDS_WHOLE = 60;
const PATH_WIDTH = 960;
const NODES_BETWEEN_REPORTS = 2 ** 22;

function figure(game: Game, settings: Settings, format: FigureFormat, stage: FigureRequest['stage']): string {
  const { replay, results } = replayOf(game, settings);
  if (!replay.recording.trace.complete)
    process.stderr.write(
      `Only the first ${counted(replay.recording.trace.end.length, 'node')} were recorded, and the figure shows those.\n`,
    );
  const moment = typeof stage === 'number' ? replay.momentAt(stage) : null;
  const tree = moment?.node.tree ?? replay.trees.at(-1)!;
  const isWhole = (tree.root.size ?? Infinity) <= (game.isBoard ? MOST_BOARDS_WHOLE : MOST_NODES_WHOLE);
  if (!isWhole)
    process.stderr.write(
      'The tree is too large to draw whole, so the figure shows one path and its siblings.\n',
    );
  const target = moment?.node ?? openingNode(tree, results.move);
  const around = target.bestChildAt(moment?.step ?? replay.lastStep)?.place;
  const layout = isWhole ? layOutWhole(tree.root) : layOutPath(target, PATH_WIDTH, around);
  return exportFigure(format, { replay, move: results.move, layout, stage });
}

function showProgress(visited: number): void {
  if (process.stderr.isTTY && visited % NODES_BETWEEN_REPORTS === 0) {
    process.stderr.write(`${counted(visited, 'node')} so far. Ctrl+C stops; --depth sets a limit.\n`);
  }
}

export async function solveCommand(args: readonly string[]): Promise<string> {
  const { options, positionals } = readArguments(args, VALUED, SWITCHES);
  const { format: formatName = 'text', blank = 'false', step, ...given } = options;
  const format = oneOf('text', 'json', ...FIGURE_FORMATS)(formatName, '--format');
  const stage = flag(blank, '--blank')
    ? 'blank'
    : step === undefined
      ? 'solved'
      : wholeNumber(0)(step, '--step');
  if (stage !== 'solved' && !['svg', 'tikz', 'dot'].includes(format)) {
    throw new InputError(
      'setting',
      '--blank and --step are for a still figure. Add --format svg, tikz or dot.',
    );
  }
  if (positionals.length + Number(given.position !== undefined) > 1) {
    throw new InputError('setting', 'Give one position: one file, or - for standard input, or --position.');
  }

  const settings = readSettings({
    ...given,
    position: positionals.length > 0 ? await readPosition(positionals[0]) : given.position,
  });
  const { value: game, error } = attempt(() => createGame(settings));
  if (error) throw hintAtTree(error, settings);

  if (format !== 'text' && format !== 'json') return figure(game, settings, format, stage);
  const solution = solveGame(game, settings, { onProgress: showProgress });
  return format === 'json' ? jsonReport(solution) : textReport(game, solution);
}
