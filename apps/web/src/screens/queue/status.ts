import type { Output } from '../../api/client.ts';
import type { Tone } from '../../components/tone.ts';

export type QueueStatus = Output<'queue.status'>;

/** What the queue is doing, in a word. */
export function activityOf(status: QueueStatus): { label: string; tone: Tone } {
  if (status.isPaused) return { label: 'Paused', tone: 'warn' };
  if (status.pending + status.processing > 0) return { label: 'Working', tone: 'accent' };
  return status.scanner.isScanning
    ? { label: 'Scanning', tone: 'accent' }
    : { label: 'Idle', tone: 'neutral' };
}
