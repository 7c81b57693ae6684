import type { Engine, SessionReport } from '@claudeye/engine';
import type { Scorecard } from './scorecard.ts';

/** A form of the report of `claudeye run`: the text for each of its parts. */
export interface Format {
  readonly head?: string;
  session?(report: SessionReport): string;
  refused?(name: string, note: string): string;
  tail?(scorecard: Scorecard, engine: Engine): string;
}
