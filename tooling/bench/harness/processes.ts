import { readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;

/** Empty when the process has ended. */
function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of `stat` from the state on. The name before them may hold spaces. */
const statOf = (pid: number) => proc(pid, 'stat').split(') ').at(-1)?.split(' ') ?? [];
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A process and all that it has started. */
export function familyOf(pid: number): number[] {
  const children = proc(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
  return [pid, ...children.flatMap(familyOf)];
}

export const isRunning = (pid: number) => !['', 'Z'].includes(statOf(pid)[0] ?? '');

/** The family's resident memory. A page that several of them share counts for each. */
export const memoryMb = (pid: number) =>
  sum(familyOf(pid).map((member) => Number(/^VmRSS:\s+(\d+)/m.exec(proc(member, 'status'))?.[1] ?? 0))) /
  1024;

/** Of the whole family, ended members included. */
export const cpuSeconds = (pid: number) =>
  sum(familyOf(pid).flatMap((member) => statOf(member).slice(11, 15).map(Number))) / TICKS_PER_SECOND;

/** Of one process with its threads, and none that it has started. */
export const ownCpuSeconds = (pid: number) => sum(statOf(pid).slice(11, 13).map(Number)) / TICKS_PER_SECOND;
