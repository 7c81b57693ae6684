import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generateSessions } from '@claudeye/demo';

const SHAPES = {
  standard: { count: 2000, size: 'mixed' },
  many: { count: 20_000, size: 'small' },
  large: { count: 20_000, size: 'mixed' },
  huge: { count: 1, size: 200e6 },
} as const;

export type CorpusName = keyof typeof SHAPES;

export interface Corpus {
  readonly dir: string;
  readonly sessions: readonly { projectName: string; sessionId: string; path: string }[];
}

/** Generated sessions, kept in the temporary folder until the generator changes. Leave them as they are. */
export function corpusOf(name: CorpusName, scale: number): Corpus {
  const { count, size } = SHAPES[name];
  const shape = typeof size === 'number' ? { size: size * scale } : { size, count: Math.ceil(count * scale) };
  const dir = join(tmpdir(), 'claudeye-corpora', `${name}-${scale}-${generatorHash()}`);
  const listing = `${dir}.json`;
  if (!existsSync(listing)) {
    console.error(`Generating ${dir}`);
    rmSync(dir, { recursive: true, force: true });
    writeFileSync(listing, JSON.stringify(generateSessions(dir, { ...shape, endsAt: '2026-06-01' })));
  }
  return { dir, sessions: JSON.parse(readFileSync(listing, 'utf8')) };
}

function generatorHash(): string {
  const sources = fileURLToPath(new URL('.', import.meta.resolve('@claudeye/demo')));
  const hash = createHash('sha256');
  for (const name of readdirSync(sources, { recursive: true, encoding: 'utf8' }).sort()) {
    if (name.endsWith('.ts')) hash.update(readFileSync(join(sources, name)));
  }
  return hash.digest('hex').slice(0, 8);
}
