export type Tone = 'neutral' | 'accent' | 'pass' | 'fail' | 'warn';

export const TONE_TEXT: Record<Tone, string> = {
  neutral: 'text-muted',
  accent: 'text-accent',
  pass: 'text-pass',
  fail: 'text-fail',
  warn: 'text-warn',
};

export const TONE_SOFT: Record<Tone, string> = {
  neutral: 'bg-subtle',
  accent: 'bg-accent-soft',
  pass: 'bg-pass-soft',
  fail: 'bg-fail-soft',
  warn: 'bg-warn-soft',
};
