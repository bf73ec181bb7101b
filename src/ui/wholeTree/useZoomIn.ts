import { useEffect, useEffectEvent, useState } from 'react';

interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

/** How far two fingers must spread. */
const PINCH = 1.25;

const gapBetween = ({ 0: one, 1: other }: TouchList): number =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** Gives a ref for an element, and tells where the user zooms in on it. The gestures that scroll the page are left alone. */
export function useZoomIn(
  onZoomIn?: (point: Point, element: Element) => void,
): (element: SVGElement | null) => void {
  const [element, setElement] = useState<SVGElement | null>(null);
  const zoomIn = useEffectEvent((event: Event, point: Point) => {
    if (!onZoomIn) return;
    event.preventDefault();
    onZoomIn(point, element!);
  });

  useEffect(() => {
    if (!element) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    let firstGap = Infinity;

    // A pinch on a touchpad arrives as a wheel with Ctrl.
    element.addEventListener(
      'wheel',
      (event) => event.ctrlKey && event.deltaY < 0 && zoomIn(event, event),
      options,
    );
    element.addEventListener(
      'touchstart',
      ({ touches }) => (firstGap = touches.length === 2 ? gapBetween(touches) : Infinity),
      options,
    );
    element.addEventListener(
      'touchmove',
      (event) => {
        const { touches } = event;
        if (touches.length !== 2 || gapBetween(touches) < PINCH * firstGap) return;
        firstGap = Infinity;
        const middle = (key: keyof Point): number => (touches[0][key] + touches[1][key]) / 2;
        zoomIn(event, { clientX: middle('clientX'), clientY: middle('clientY') });
      },
      options,
    );
    return () => listening.abort();
  }, [element]);
  return setElement;
}
