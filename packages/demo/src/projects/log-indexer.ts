import type { Project } from '../project.ts';
import { rust } from '../stacks.ts';

export const logIndexer: Project = {
  name: 'log-indexer',
  stack: rust,
  testCount: 97,
  nouns: ['segment', 'block', 'posting', 'snapshot', 'shard', 'manifest'],
  dependencies: [
    { name: 'tokio', from: '1.38', to: '1.47' },
    { name: 'clap', from: '4.4', to: '4.5' },
    { name: 'zstd', from: '0.12', to: '0.13' },
  ],
  bugs: [
    {
      subject: 'the panic on multi-byte log lines',
      title: 'Truncate previews on a character boundary',
      symptom: 'The indexer panics with `byte index 120 is not a char boundary` on Japanese logs.',
      cause: 'The preview slices the line by bytes, which can split a character.',
      remedy: 'The cut moves back to the nearest character boundary.',
      file: 'src/preview.rs',
      symbol: 'preview',
      before: 'pub fn preview(line: &str, max: usize) -> &str {\n    &line[..max.min(line.len())]\n}',
      after:
        'pub fn preview(line: &str, max: usize) -> &str {\n    &line[..line.floor_char_boundary(max)]\n}',
      test: {
        name: 'preview keeps whole characters',
        call: 'preview("接続エラー", 7)',
        expected: '"接続"',
        actual: '""',
      },
    },
    {
      subject: 'lines lost after log rotation',
      title: 'Reset the read offset when a file is truncated',
      symptom:
        'After logrotate runs with `copytruncate` we index nothing until the file grows past its old size.',
      cause: 'The saved offset is reused even when the file has become shorter.',
      remedy: 'A file shorter than the saved offset is read from the start.',
      file: 'src/tail.rs',
      symbol: 'resume_at',
      before: 'pub fn resume_at(saved: u64, len: u64) -> u64 {\n    saved\n}',
      after: 'pub fn resume_at(saved: u64, len: u64) -> u64 {\n    if len < saved { 0 } else { saved }\n}',
      test: {
        name: 'truncation restarts at zero',
        call: 'resume_at(4096, 100)',
        expected: '0',
        actual: '4096',
      },
    },
    {
      subject: 'range queries that miss boundary events',
      title: 'Include segments that touch the query range',
      symptom: 'A query that starts exactly on the hour misses the events at that instant.',
      cause: 'Segment bounds are inclusive but are compared as if they were exclusive.',
      remedy: 'Both comparisons are inclusive now.',
      file: 'src/query.rs',
      symbol: 'overlaps',
      before: 'pub fn overlaps(a: Span, b: Span) -> bool {\n    a.start < b.end && b.start < a.end\n}',
      after: 'pub fn overlaps(a: Span, b: Span) -> bool {\n    a.start <= b.end && b.start <= a.end\n}',
      test: {
        name: 'touching spans overlap',
        call: 'overlaps(span(0, 60), span(60, 90))',
        expected: 'true',
        actual: 'false',
      },
    },
    {
      subject: 'memory spikes during segment merges',
      title: 'Bound the fan-in of segment merges',
      symptom: 'Merging a busy shard takes 11 GB and gets the pod killed.',
      cause: 'A merge opens every small segment at once, each with its own buffer.',
      remedy: 'A merge takes at most 16 segments at a time.',
      file: 'src/merge.rs',
      symbol: 'fan_in',
      before: 'pub fn fan_in(candidates: usize) -> usize {\n    candidates\n}',
      after: 'pub fn fan_in(candidates: usize) -> usize {\n    candidates.min(MAX_FAN_IN)\n}',
      test: { name: 'fan in is bounded', call: 'fan_in(900)', expected: '16', actual: '900' },
    },
    {
      subject: 'timestamps that land in the year 57000',
      title: 'Detect millisecond epoch timestamps',
      symptom: 'Events from the mobile clients sort after everything else, with dates around the year 57000.',
      cause: 'They send milliseconds, and every number is read as seconds.',
      remedy: 'Values too large to be seconds are read as milliseconds.',
      file: 'src/time.rs',
      symbol: 'epoch_seconds',
      before: 'pub fn epoch_seconds(raw: i64) -> i64 {\n    raw\n}',
      after:
        'pub fn epoch_seconds(raw: i64) -> i64 {\n    if raw > MAX_SECONDS { raw / 1000 } else { raw }\n}',
      test: {
        name: 'milliseconds are detected',
        call: 'epoch_seconds(1750000000000)',
        expected: '1750000000',
        actual: '1750000000000',
      },
    },
  ],
};
