import {
  select,
  zoom,
  zoomIdentity,
  zoomTransform,
  type D3ZoomEvent,
  type ZoomBehavior,
  type ZoomTransform,
} from 'd3';
import { useEffect, useEffectEvent, useMemo, useRef, type RefObject } from 'react';

interface ZoomOptions {
  readonly scaleExtent: readonly [number, number];
  readonly onZoom: (transform: ZoomTransform, byUser: boolean) => void;
  /** Whether one finger should pan. If not, it scrolls the page, and two fingers pan and zoom. */
  readonly pansByTouch: () => boolean;
  readonly constrain?: (transform: ZoomTransform) => ZoomTransform;
}

export interface ZoomControls {
  readonly current: () => ZoomTransform;
  readonly moveTo: (transform: ZoomTransform, smoothly?: boolean) => void;
  readonly scaleBy: (factor: number) => void;
}

const GLIDE_MS = 180;

const pageScrolls = (): boolean =>
  document.documentElement.scrollHeight > document.documentElement.clientHeight + 1;

/** Pan and zoom by mouse, wheel and touch, without taking from the page the gestures that scroll it. */
export function useZoom(ref: RefObject<HTMLElement | null>, options: ZoomOptions): ZoomControls {
  const behaviour = useRef<ZoomBehavior<HTMLElement, unknown>>(null);
  const [least, most] = options.scaleExtent;
  const onZoom = useEffectEvent(options.onZoom);
  const constrain = useEffectEvent((transform: ZoomTransform) => options.constrain?.(transform) ?? transform);
  const accepts = useEffectEvent((event: MouseEvent | TouchEvent): boolean => {
    const onHandle = event.target instanceof Element && event.target.closest('[data-draggable]') !== null;
    if ('touches' in event) return event.touches.length > 1 || (!onHandle && options.pansByTouch());
    if (event.type === 'wheel') return event.ctrlKey || !pageScrolls();
    return event.button === 0 && !onHandle;
  });

  useEffect(() => {
    const element = select(ref.current!);
    behaviour.current = zoom<HTMLElement, unknown>()
      .scaleExtent([least, most])
      .clickDistance(4)
      .filter((event: MouseEvent | TouchEvent) => accepts(event))
      .constrain((transform) => constrain(transform))
      .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) =>
        onZoom(event.transform, Boolean(event.sourceEvent)),
      );
    element.call(behaviour.current).on('dblclick.zoom', null);
    return () => void element.interrupt().on('.zoom', null);
  }, [ref, least, most]);

  return useMemo(
    () => ({
      current: () => (ref.current ? zoomTransform(ref.current) : zoomIdentity),
      moveTo(transform, smoothly = false) {
        if (!ref.current || !behaviour.current) return;
        const element = select(ref.current);
        // D3 works out a glide from the element's size, and gets NaN from none.
        const glides =
          smoothly && ref.current.clientHeight > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
        behaviour.current.transform(glides ? element.transition().duration(GLIDE_MS) : element, transform);
      },
      scaleBy: (factor) => ref.current && behaviour.current?.scaleBy(select(ref.current), factor),
    }),
    [ref],
  );
}
