import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { attempt } from '../../base/errors.ts';
import type { Ask } from '../../lessons/practice/asks.ts';
import { LEVELS, problemAt } from '../../lessons/practice/levels.ts';
import { makeQuestion, withGameFound } from '../../lessons/practice/question.ts';
import { instructionsFor } from '../../lessons/practice/words.ts';
import { gameSettingsOf } from '../../library/games.ts';
import { navigate, NEW_POSITION, useLink } from '../../state/link/store.ts';
import { noteSolved } from '../../state/progress.ts';
import { copyLink } from '../parts/copyLink.ts';
import { Select } from '../parts/fields.tsx';
import { InputProblem } from '../parts/InputProblem.tsx';
import { ConventionFields } from '../parts/SearchOptions.tsx';
import { useReadings } from '../parts/useReadings.ts';
import { FillIn } from './FillIn.tsx';
import { LevelList } from './LevelList.tsx';
import { isOwnProblem, noteProblem, openLevel, openSeed, resumeOwnProblem } from './links.ts';
import { OwnProblem } from './OwnProblem.tsx';
import { Reorder } from './Reorder.tsx';

const ASK_WORDS: readonly (readonly [Ask, string])[] = [
  ['values', 'minimax values'],
  ['cuts', 'values and cut-offs'],
  ['windows', 'values, cut-offs, α and β'],
  ['order', 'the ordering that prunes most'],
];

/** Keeps each formula on one line. */
const unbroken = (text: string): string => text.replace(/ ([=≥>]) /g, '\u00a0$1\u00a0');

export function Problems(): ReactElement {
  const link = useLink();
  const { level, seed, cutoff, bounds, window } = link;
  const readCount = useReadings();
  const own = useLink(useShallow(gameSettingsOf));
  const [isEditing, setIsEditing] = useState(false);
  const isOwn = isOwnProblem(link);
  const { title, idea, ask: levelAsk } = LEVELS[level - 1];
  const ask = isOwn ? link.ask : levelAsk;

  const { value: question, error } = useMemo(() => {
    const source = isOwn ? withGameFound(own) : problemAt(level, seed);
    // A text that was with a worker may have been read since.
    return { readCount, ...attempt(() => makeQuestion(source, ask, { cutoff, bounds, window })) };
  }, [readCount, isOwn, own, level, seed, ask, cutoff, bounds, window]);

  useLayoutEffect(() => noteProblem(link, question), [link, question]);

  const Task = ask === 'order' ? Reorder : FillIn;
  const onward = !isOwn && level < LEVELS.length && (
    <button type="button" onClick={() => openLevel(level + 1)}>
      Next level
    </button>
  );

  return (
    <>
      <LevelList current={isOwn ? null : level} onOwn={() => setIsEditing(isOwn || !resumeOwnProblem())} />
      <section className="task card stack" aria-label="Problem">
        <header className="row">
          <div className="row">
            <h2>{isOwn ? 'Your own problem' : `${level}. ${title}`}</h2>
            {isOwn ? (
              <Select
                label="Work out"
                value={ask}
                options={ASK_WORDS}
                onChange={(next) => navigate({ ask: next })}
              />
            ) : (
              <span className="note">Problem {seed}</span>
            )}
          </div>
          <button type="button" onClick={() => (isOwn ? setIsEditing(true) : openSeed(level, seed + 1))}>
            {isOwn ? 'Edit' : 'Another problem'}
          </button>
        </header>
        <InputProblem error={error} />
        {question && (
          <>
            <p className="instructions">
              {unbroken(instructionsFor(question))} {!isOwn && <span className="idea">{idea}</span>}
            </p>
            <Task
              // Feedback belongs to one question under one set of conventions.
              key={[question.key, cutoff, bounds, window].join()}
              question={question}
              offersSolution={link.solution}
              onSolved={() => !isOwn && noteSolved(level, seed)}
              onward={onward}
            />
          </>
        )}
      </section>
      <div className="options card stack">
        <details>
          <summary>Conventions</summary>
          <div className="stack">
            <ConventionFields value={link} onChange={navigate} />
          </div>
        </details>
        <button type="button" onClick={() => copyLink({ ...link, ...NEW_POSITION, solution: false })}>
          Copy link without solution
        </button>
      </div>
      {isEditing && <OwnProblem link={link} onClose={() => setIsEditing(false)} />}
    </>
  );
}
