import type { NonEmpty } from './random.ts';

/** A fault in a project, with everything that a session might say or do about it. */
export interface Bug {
  /** A noun phrase, as in "Investigate …". */
  subject: string;
  title: string;
  /** What the user reports. */
  symptom: string;
  cause: string;
  remedy: string;
  file: string;
  symbol: string;
  before: string;
  after: string;
  test: { name: string; call: string; expected: string; actual: string };
}

export interface Dependency {
  name: string;
  from: string;
  to: string;
}

/** A language and its tools. */
export interface Stack {
  language: string;
  testCommand: string;
  lintCommand: string;
  manifest: string;
  requirement(name: string, version: string): string;
  testFile(file: string): string;
  /** The line of a test file below which new tests go. */
  testsHeading: string;
  testCode(bug: Bug): string;
  passed(count: number, seconds: string): string;
  failed(bug: Bug, count: number, seconds: string): string;
  /** Plausible code about a noun, to fill the files that a session reads. */
  filler(noun: string, type: string): string[];
}

export interface Project {
  name: string;
  stack: Stack;
  testCount: number;
  nouns: NonEmpty<string>;
  dependencies: NonEmpty<Dependency>;
  bugs: NonEmpty<Bug>;
}
