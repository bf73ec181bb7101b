import { findCutSteps, Replay, type Recording } from '../figure/replay.ts';
import type { RecordedRound } from '../figure/searchTree.ts';
import { analyse, type Results } from '../search/analyse.ts';
import type { Game } from '../search/game.ts';
import { depthLimit, firstDepth } from '../search/rounds.ts';
import type { SearchSettings } from '../search/settings.ts';
import { SURVEY_BUDGET, takeSurvey, type Survey } from '../search/survey.ts';
import { Recorder } from '../search/recorder.ts';
import { rootsOf, type Trace } from '../search/trace.ts';

/** Packs a trace for replay. `whole` is the survey to the full depth; earlier rounds get their own while that is cheap. */
export function packRecording(
  game: Game,
  settings: SearchSettings,
  trace: Trace,
  whole: { depth: number; survey: Survey | null },
): Recording {
  const rounds: RecordedRound[] = [];
  let budget = SURVEY_BUDGET;
  for (const root of rootsOf(trace)) {
    const depth = firstDepth(game, settings) + rounds.length;
    const survey = depth === whole.depth ? whole.survey : takeSurvey(game, depth, budget);
    budget = survey ? budget - survey.index.size : 0;
    rounds.push({ root, depth, survey });
  }
  return { trace, rounds, cutSteps: findCutSteps(trace) };
}

/** Searches and records on the spot. For small trees and the command; the page leaves the rest to the worker. */
export function replayOf(game: Game, settings: SearchSettings): { replay: Replay; results: Results } {
  const { results, survey, trace } = analyse(game, settings, { recorder: new Recorder() });
  const recording = packRecording(game, settings, trace!, { depth: depthLimit(game, settings), survey });
  return { replay: new Replay(game, settings, recording), results };
}
