import type { Engine } from '@claudeye/engine';
import { Presets, SingleBar } from 'cli-progress';

const REDRAW_MS = 100;

export function showProgress(engine: Engine): { stop(): void } {
  const bar = new SingleBar(
    {
      format: '{bar} {value}/{total} jobs {left}',
      stream: process.stderr,
      clearOnComplete: true,
      linewrap: true,
      barsize: 30,
    },
    Presets.shades_classic,
  );
  const timer = setInterval(() => {
    const { done, total, secondsLeft } = engine.queue.status();
    if (total === 0) return;
    const left = secondsLeft === null ? '' : `· ${Math.ceil(secondsLeft)}s left`;
    if (!bar.isActive) bar.start(total, done, { left });
    bar.setTotal(total);
    bar.update(done, { left });
  }, REDRAW_MS);
  return {
    stop() {
      clearInterval(timer);
      bar.stop();
    },
  };
}
