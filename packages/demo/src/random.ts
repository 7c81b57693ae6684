import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export type NonEmpty<T> = readonly [T, ...T[]];

export const HEX = '0123456789abcdef';
const BASE_62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const STEPS = 2 ** 30;

/** Random choices that are the same for the same seed. */
export class Random {
  readonly #generator;

  constructor(seed: string) {
    const digest = createHash('sha256').update(seed).digest();
    this.#generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  /** Both ends are included. */
  int(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  /** Above 0 and below 1. */
  fraction(): number {
    return this.int(1, STEPS - 1) / STEPS;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: NonEmpty<T>): T {
    return items[this.int(0, items.length - 1)] ?? items[0];
  }

  /** Deals the items in a random order, and shuffles them again when they run out. */
  deck<T>(items: readonly T[]): () => T {
    let left: T[] = [];
    return () => {
      if (left.length === 0) left = [...items];
      const [item] = left.splice(this.int(0, left.length - 1), 1);
      if (item === undefined) throw new Error('A deck needs at least one item');
      return item;
    };
  }

  token(length: number, alphabet = BASE_62): string {
    let token = '';
    while (token.length < length) token += alphabet.charAt((this.#generator.next() >>> 1) % alphabet.length);
    return token;
  }

  uuid(): string {
    const hex = (length: number) => this.token(length, HEX);
    return `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(12)}`;
  }
}
