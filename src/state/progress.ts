// What a student has solved and written. Where storage is blocked, it lasts as long as the page.
import { create } from 'zustand';
import type { Answer } from '../lessons/practice/answer.ts';
import { isRecord, loadStored, saveStored } from './storage.ts';

/** The seeds solved at each level. */
type Solved = Readonly<Record<number, readonly number[] | undefined>>;
/** Answers under their questions' keys, the latest last. */
type Answers = readonly (readonly [key: string, answer: Answer])[];
/** The link to the last problem at each level, and to the student's own under `own`. */
type Places = Readonly<Record<string, string | undefined>>;

const SOLVED_KEY = 'prunelab.progress.v1';
const ANSWERS_KEY = 'prunelab.answers.v1';
const PLACES_KEY = 'prunelab.places.v1';
const ANSWERS_KEPT = 30;

const isText = (value: unknown): boolean => typeof value === 'string';
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const isSolved = (value: unknown): value is Solved =>
  isRecord(value) && Object.values(value).every((seeds) => isListOf(seeds, Number.isSafeInteger));

const isAnswer = (value: unknown): boolean =>
  isRecord(value) &&
  isListOf(value.marked, isText) &&
  isRecord(value.written) &&
  Object.values(value.written).every(isText);

const isAnswers = (value: unknown): value is Answers =>
  isListOf(value, (pair) => Array.isArray(pair) && isText(pair[0]) && isAnswer(pair[1]));

const isPlaces = (value: unknown): value is Places => isRecord(value) && Object.values(value).every(isText);

interface Progress {
  readonly solved: Solved;
  readonly answers: Answers;
  readonly places: Places;
}

export const loadProgress = (): Progress => ({
  solved: loadStored(SOLVED_KEY, isSolved) ?? {},
  answers: loadStored(ANSWERS_KEY, isAnswers) ?? [],
  places: loadStored(PLACES_KEY, isPlaces) ?? {},
});

export const useProgress = create<Progress>(loadProgress);

// Or two tabs would write over each other's progress.
globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === SOLVED_KEY || key === ANSWERS_KEY || key === PLACES_KEY) useProgress.setState(loadProgress());
});

export function noteSolved(level: number, seed: number): void {
  const before = useProgress.getState().solved;
  const solved = { ...before, [level]: [...new Set([...(before[level] ?? []), seed])] };
  useProgress.setState({ solved });
  saveStored(SOLVED_KEY, solved);
}

/** The first seed from `from` on that is not solved at this level. */
export function unsolvedSeed(level: number, from = 1): number {
  const seeds = new Set(useProgress.getState().solved[level]);
  let seed = from;
  while (seeds.has(seed)) seed++;
  return Number.isSafeInteger(seed) ? seed : 1;
}

export function keepPlace(place: number | 'own', hash: string): void {
  const places = { ...useProgress.getState().places, [place]: hash };
  useProgress.setState({ places });
  saveStored(PLACES_KEY, places);
}

export const answerTo = (key: string, { answers } = useProgress.getState()): Answer | undefined =>
  answers.find(([other]) => other === key)?.[1];

export function keepAnswer(key: string, answer: Answer): void {
  const others = useProgress.getState().answers.filter(([other]) => other !== key);
  const answers = [...others, [key, answer] as const].slice(-ANSWERS_KEPT);
  useProgress.setState({ answers });
  saveStored(ANSWERS_KEY, answers);
}
