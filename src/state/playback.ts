import { create } from 'zustand';

interface Playback {
  readonly stepsPerSecond: number;
  /** "Ask the class": stop before each decision to cut. */
  readonly asking: boolean;
}

export const usePlayback = create<Playback>(() => ({ stepsPerSecond: 2, asking: false }));

export const setSpeed = (stepsPerSecond: number): void => usePlayback.setState({ stepsPerSecond });
export const setAsking = (asking: boolean): void => usePlayback.setState({ asking });
