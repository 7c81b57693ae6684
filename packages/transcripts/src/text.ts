/// <reference lib="es2024.string" />
import { stripVTControlCharacters } from 'node:util';

/** Replaces the lone surrogates that tool output can hold, which strict encoders refuse. */
export const wellFormed = (text: string) => text.toWellFormed();

/** The start of a text as one printable line of at most `max` characters. */
export function oneLine(text: string, max = 200): string {
  const start = text.trimStart().slice(0, max * 10);
  const line = stripVTControlCharacters(start)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (line.length <= max) return wellFormed(line);
  return `${wellFormed(line.slice(0, max - 1).replace(/[\ud800-\udbff ]$/, ''))}…`;
}

/** `42ms`, `3.2s`, `5m 12s` or `2h 15m`. */
export function formatDuration(ms: number): string {
  if (Math.round(ms) < 1000) return `${Math.round(ms)}ms`;
  const tenths = Math.round(ms / 100);
  if (tenths < 600) return `${(tenths / 10).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
