import { useEffect, useRef, useState, type ReactElement } from 'react';
import { counted, showCount } from '../../base/numbers.ts';
import { wholeTreeLegend } from '../../figure/wholeTree/labels.ts';
import type { Problem } from '../../library/settings.ts';
import {
  needsHindsight,
  ORDERING_NAMES,
  underOrdering,
  ORDERINGS,
  type OrderingName,
} from '../../search/orderings/registry.ts';
import type { Link } from '../../state/link/keys.ts';
import { amend, navigate } from '../../state/link/store.ts';
import { Checkbox, Select } from '../parts/fields.tsx';
import { Icon, IconButton } from '../parts/Icon.tsx';
import { JobFailure } from '../parts/JobFailure.tsx';
import { useJob } from '../parts/useJob.ts';
import { useKeys } from '../parts/useKeys.ts';
import { Legend } from '../searchPanel/Legend.tsx';
import { Scrubber } from '../searchPanel/Scrubber.tsx';
import { useClock } from '../searchPanel/useClock.ts';
import { useSearch } from '../searchPanel/useSearch.ts';
import { Lane } from './Lane.tsx';

interface RaceProps {
  readonly link: Link;
  readonly problem: Problem;
  readonly hasHindsight: boolean;
}

const SIDES = ['left', 'right'] as const;
/** How long the slower search takes. */
const SECONDS = [5, 15, 60];

/** Two orderings side by side. Both take one step on each tick of the same clock. */
export function Race({ link, problem, hasHindsight }: RaceProps): ReactElement {
  const offered = ORDERING_NAMES.filter((name) => hasHindsight || !needsHindsight(name));
  const [left, right] = SIDES.map((side): OrderingName =>
    offered.includes(link[side]) ? link[side] : 'tactical',
  );
  const searches = [
    useSearch({ ...problem, settings: { ...problem.settings, ...underOrdering(left) } }),
    useSearch({ ...problem, settings: { ...problem.settings, ...underOrdering(right) } }),
  ];
  const [showsDifference, setShowsDifference] = useState(false);
  const difference = useJob(
    'difference',
    showsDifference ? { ...problem, variants: [underOrdering(left), underOrdering(right)] } : null,
  );
  const { both, only } = difference.output;

  const [isPlaying, setIsPlaying] = useState(false);
  const [seconds, setSeconds] = useState(SECONDS[1]);
  const replays = searches.map(({ recorded }) => recorded?.replay);
  const lastStep = Math.max(1, ...replays.map((replay) => replay?.lastStep ?? 0));
  const scale = Math.max(1, ...searches.map(({ output }) => output.results?.visited ?? output.visited ?? 0));
  const step = link.step === null ? null : Math.min(link.step, lastStep);
  const isReady = replays.every(Boolean);
  const playing = isPlaying && isReady && step !== null && step < lastStep;

  // The keys step the race from anywhere on the page, so it comes into view when it moves.
  const clock = useRef<HTMLDivElement>(null);
  const shownStep = playing || !isReady ? null : step;
  useEffect(() => {
    if (shownStep !== null && link.embed === null)
      clock.current?.parentElement?.scrollIntoView?.({ block: 'nearest' });
  }, [shownStep, link.embed]);

  function go(to: number): void {
    setIsPlaying(false);
    amend({ step: Math.max(0, Math.min(to, lastStep)) });
  }
  function playOrPause(): void {
    if (!playing && (step === null || step === lastStep)) amend({ step: 0 });
    setIsPlaying(!playing);
    setShowsDifference(false);
  }
  const [forward, back] = [(): void => go((step ?? -1) + 1), (): void => go((step ?? lastStep) - 1)];
  useClock(playing, lastStep / seconds, (steps) => amend({ step: Math.min(step! + steps, lastStep) }));
  useKeys(
    step !== null || link.embed === 'race'
      ? {
          ArrowRight: forward,
          ArrowLeft: back,
          ' ': playOrPause,
          ...(link.present && { PageDown: forward, PageUp: back }),
        }
      : null,
  );

  return (
    <>
      <div className="stepper" role="group" aria-label="Race clock" ref={clock}>
        <button type="button" className="primary play" disabled={!isReady} onClick={playOrPause}>
          <Icon name={playing ? 'pause' : 'play'} />
          {playing ? 'Pause' : 'Race'}
        </button>
        <IconButton icon="back" label="Both back" onClick={back} />
        <IconButton icon="forward" label="Both forward" onClick={forward} />
        <Scrubber step={step ?? lastStep} lastStep={lastStep} onStep={go} />
        <Select
          label="Race length"
          hideLabel
          value={seconds}
          options={SECONDS.map((length) => [length, `in ${showCount(length)} s`])}
          onChange={setSeconds}
        />
        <Checkbox
          label="Show what only one visited"
          value={showsDifference}
          onChange={(shows) => {
            setShowsDifference(shows);
            amend({ step: null });
          }}
        />
      </div>
      {(link.table || link.symmetry) && (
        <p className="note">The floor and the ceiling run without the table and symmetry.</p>
      )}
      {both !== undefined && (
        <p role="status">Both visited the same {counted(both, 'node')}. Those are grey.</p>
      )}
      <JobFailure job={difference} />
      <div className="lanes">
        {SIDES.map((side, i) => (
          <div key={side} className="lane" role="group" aria-label={`The ${side} search`}>
            <Select
              label={`The ${side} ordering`}
              hideLabel
              value={[left, right][i]}
              options={offered.map((name) => [name, ORDERINGS[name].title])}
              onChange={(name) => navigate({ [side]: name, step: step === null ? null : 0 })}
            />
            <Lane
              search={searches[i]}
              step={step}
              scale={scale}
              contrast={
                only && { other: searches[1 - i].output.silhouettes?.at(-1) ?? undefined, only: only[i] }
              }
            />
          </div>
        ))}
      </div>
      <Legend entries={wholeTreeLegend(problem.settings)} />
    </>
  );
}
