import { createHash } from 'node:crypto';
import type { Chunk } from '@claudeye/cache';
import { type Digest, readDigest, type SessionFiles } from '@claudeye/transcripts';
import { indexedWords } from '../search/words.ts';

export type Passage = Digest['passages'][number];

/** A digest in the form in which it is stored. Making it is the reader's work, not the server thread's. */
export interface PreparedDigest {
  readonly chunks: Chunk[];
  readonly responses: { readonly id: number; readonly costUsd: number }[];
}

/** Large enough that a common word has few hits a session, small enough to read one for each snippet. */
const CHUNK_CHARACTERS = 12_000;
/** The pieces of a longer passage overlap, so that a phrase on a seam is whole in one of them. */
const OVERLAP = 300;

/** Null if the files cannot be read as they were found. Why is for the scanner to say, which meets the same. */
export function digestOf(files: SessionFiles): PreparedDigest | null {
  try {
    return prepare(readDigest(files));
  } catch {
    return null;
  }
}

function prepare({ passages, responses }: Digest): PreparedDigest {
  const groups: Passage[][] = [];
  let room = 0;
  for (const piece of passages.flatMap(cut)) {
    if (piece.text.length > room) {
      groups.push([]);
      room = CHUNK_CHARACTERS;
    }
    groups.at(-1)?.push(piece);
    room -= piece.text.length;
  }
  return {
    chunks: groups.map((group) => ({
      json: JSON.stringify(group),
      words: group.map(({ text }) => indexedWords(text)).join(' '),
    })),
    responses: responses.flatMap(({ key, costUsd }) => (costUsd ? { id: hash(key), costUsd } : [])),
  };
}

function cut(passage: Passage): Passage[] {
  const text = passage.text.normalize();
  const pieces: Passage[] = [];
  for (let start = 0; start === 0 || start + OVERLAP < text.length; start += CHUNK_CHARACTERS - OVERLAP) {
    const end = start + CHUNK_CHARACTERS;
    pieces.push({
      ...passage,
      text: (start > 0 ? '…' : '') + text.slice(start, end) + (end < text.length ? '…' : ''),
    });
  }
  return pieces;
}

/** 53 bits, as many as a number holds. */
const hash = (key: string) => Number(createHash('sha256').update(key).digest().readBigUInt64BE() >> 11n);
