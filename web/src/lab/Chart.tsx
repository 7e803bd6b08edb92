import { useEffect, useRef, useState } from 'react';
import { type Chart as Drawn, drawChart } from '#ui';

export function Chart({ title, chart }: { title: string; chart: Drawn }) {
  const [frame, [width, setWidth]] = [useRef<HTMLDivElement>(null), useState(0)];
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width > 0) frame.current!.replaceChildren(drawChart(chart, width, document));
  });
  return <div className="chart" ref={frame} role="img" aria-label={title} />;
}
