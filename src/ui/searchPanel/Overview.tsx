import { zoomIdentity, type ZoomTransform } from 'd3';
import { useEffect, useRef, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { clamp } from '../../base/numbers.ts';
import { nodeUnder, type Band } from '../../figure/replay/bands.ts';
import type { Moment } from '../../figure/replay/replay.ts';
import type { SearchNode } from '../../figure/replay/searchTree.ts';
import { useTheme } from '../../state/theme.ts';
import { useSize } from '../parts/useSize.ts';
import { currentPalette, paintOverview } from './paintOverview.ts';
import { useZoom } from './useZoom.ts';

interface OverviewProps {
  readonly bands: readonly Band[];
  readonly here?: SearchNode;
  readonly moment: Moment | null;
  readonly onSelect?: (node: SearchNode) => void;
  /** In place of the usual one. */
  readonly caption?: ReactNode;
}

const MOST_ZOOM = 512;

function widthMeans(node: SearchNode | undefined): string {
  if (node && !node.tree.trace.complete) return 'the recorded part only';
  return node?.size === null
    ? 'siblings share their parent’s width evenly'
    : 'width is the share of the whole tree';
}

/** The whole tree at once. Drag to pan, scroll or pinch to zoom, click to go there. */
export function Overview({ bands, here, moment, onSelect, caption }: OverviewProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sizeRef, { width, height }] = useSize();
  const [{ k, x }, setTransform] = useState<ZoomTransform>(zoomIdentity);
  const theme = useTheme();
  const zoom = useZoom(canvas, {
    scaleExtent: [1, MOST_ZOOM],
    onZoom: setTransform,
    pansByTouch: () => k > 1,
    constrain: (to) => zoomIdentity.translate(clamp(to.x, width * (1 - to.k), 0), 0).scale(to.k),
  });
  const start = width > 0 ? clamp(-x / (k * width), 0, 1 - 1 / k) : 0;

  useEffect(() => zoom.moveTo(zoomIdentity), [zoom, bands]);

  const ratio = Math.min(devicePixelRatio, 2);
  useEffect(() => {
    const context = width > 0 && height > 0 ? canvas.current?.getContext('2d') : null;
    if (context)
      paintOverview(context, {
        bands,
        here,
        moment,
        ratio,
        view: { start, width: 1 / k },
        palette: currentPalette(),
      });
  }, [bands, here, moment, start, k, width, height, ratio, theme]);

  function onClick({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    if (here)
      onSelect?.(
        nodeUnder(here.tree, start + offsetX / (k * width), Math.floor((offsetY / height) * bands.length)),
      );
  }

  return (
    <figure className="overview">
      <figcaption className="note">
        <span>
          {caption ?? (
            <>
              <b>Overview.</b> One band a ply, 0 to {bands.length - 1}; {widthMeans(here)}.
            </>
          )}
        </span>
        {k > 1 && (
          <button type="button" className="link" onClick={() => zoom.moveTo(zoomIdentity, true)}>
            Zoom out
          </button>
        )}
      </figcaption>
      <div className="overview-window" ref={sizeRef}>
        <canvas
          ref={canvas}
          width={Math.round(width * ratio)}
          height={Math.round(height * ratio)}
          role="img"
          aria-label="Overview of the whole tree. The search tree above has the same nodes."
          onClick={onClick}
        />
      </div>
    </figure>
  );
}
