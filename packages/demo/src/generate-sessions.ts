import { type Ending, MISHAPS, success } from './endings.ts';
import { PROJECTS } from './projects/index.ts';
import { type NonEmpty, Random } from './random.ts';
import { SessionBuilder, type SessionOptions, type WrittenSession } from './session-builder.ts';
import { type Task, tasksOf } from './tasks.ts';

export interface GenerateOptions {
  /** Default 240, or 1 when `size` is a byte count. */
  count?: number;
  /** The same seed and `endsAt` give the same bytes. */
  seed?: number;
  /** The sessions fill the six weeks before it. Default now. */
  endsAt?: Date | string | number;
  /**
   * `small` is about 20 KB a session, `mixed` has a heavy tail and a mean of about 200 KB, and a number is
   * the bytes of each session. By default most sessions are small and a few are long.
   */
  size?: 'small' | 'mixed' | number;
}

export interface GeneratedSession extends WrittenSession {
  /** The built-in checks that it was written to fail. */
  failedChecks: readonly string[];
}

interface Plan extends SessionOptions {
  task: Task;
  mishap: Ending | undefined;
  bytes: number;
}

const SPAN_MS = 42 * 24 * 3_600_000;
const TASK_BYTES = 16_000;
/** More than any session takes, so that none runs past `endsAt`. */
const MS_PER_BYTE = 25;
const TASKS_PER_COMPACTION = 25;
/** The quantiles of a heavy-tailed Weibull distribution with mean 1. Dealing them keeps the mean steady. */
const RELATIVE_SIZES = Array.from({ length: 200 }, (_, index) => Math.log((index + 0.5) / 200) ** 2 / 2);
const VERSIONS = ['2.1.197', '2.1.204', '2.1.217', '2.1.228', '2.1.235'];
const OPUS = { model: 'claude-opus-4-8', mishapRate: 0.07 };
const SONNET = { model: 'claude-sonnet-4-6', mishapRate: 0.2 };
const HAIKU = { model: 'claude-haiku-4-5-20251001', mishapRate: 0.44 };
const MODELS: NonEmpty<typeof OPUS> = [OPUS, OPUS, SONNET, SONNET, HAIKU];

/** Writes realistic sessions of six projects, oldest first. About one in five goes wrong, fewer as time passes. */
export function generateSessions(projectsDir: string, options: GenerateOptions = {}): GeneratedSession[] {
  const { size, count = typeof size === 'number' ? 1 : 240, seed = 1, endsAt = Date.now() } = options;
  const random = new Random(String(seed));
  const tasks = PROJECTS.flatMap(tasksOf);
  const nextEdit = random.deck(tasks.filter((task) => task.edits));
  const nextQuestion = random.deck(tasks.filter((task) => !task.edits));
  const nextMishap = random.deck(MISHAPS);
  const nextRelativeSize = random.deck(RELATIVE_SIZES);
  // Chance that has not come true carries over, so that every seed shows the models' rates.
  const mishapsOwed = new Map<string, number>();

  return Array.from({ length: count }, (_, index) => {
    const progress = (index + random.fraction()) / count;
    const { model, mishapRate } = random.pick(MODELS);
    const owed = (mishapsOwed.get(model) ?? 0) + mishapRate * (progress < 0.5 ? 1.4 : 0.6);
    const mishap = random.chance(owed) ? nextMishap() : undefined;
    mishapsOwed.set(model, mishap ? owed - 1 : owed);

    const bytes = targetBytes(size, nextRelativeSize());
    const slot = new Date(endsAt).getTime() - SPAN_MS * (1 - progress);
    const written = writeSession(projectsDir, random, {
      task: !mishap && random.chance(0.35) ? nextQuestion() : nextEdit(),
      mishap,
      bytes,
      model,
      sessionId: random.uuid(),
      version: VERSIONS[Math.floor(progress * VERSIONS.length)],
      startedAt: slot - (bytes + 2 * TASK_BYTES) * MS_PER_BYTE,
    });
    return { ...written, failedChecks: mishap?.failedChecks ?? [] };
  });
}

function targetBytes(size: GenerateOptions['size'], relativeSize: number): number {
  if (typeof size === 'number') return size;
  if (size === 'small') return 19_000;
  return size === 'mixed' ? 200_000 * relativeSize : 24_000 * relativeSize;
}

function writeSession(projectsDir: string, random: Random, plan: Plan): WrittenSession {
  const { project, branch, title } = plan.task;
  const cwd = `/home/dev/code/${project.name}`;
  const thread = new SessionBuilder({ ...plan, cwd, gitBranch: branch }).title(title);
  const nextTask = random.deck(tasksOf(project).filter((task) => task.edits && task.title !== title));

  for (let done = 0, task = plan.task; ; done++, task = nextTask()) {
    const scene = { thread, random, project, bug: task.bug, cwd, branch };
    // Only early tasks delegate: a huge session should be one huge file.
    const report = task.work(scene, done < TASKS_PER_COMPACTION);
    const isLast = thread.size + TASK_BYTES / 2 > plan.bytes;
    if (task.edits) ((isLast && plan.mishap) || success).play(scene, { title: task.title, report });
    else thread.reply(report);
    if (isLast) return thread.write(projectsDir);

    thread.wait(random.int(20_000, 120_000));
    if (done % TASKS_PER_COMPACTION === 2) {
      thread.compact(
        `Summary:\n1. Finished: ${title}.\n2. Finished: ${task.title}.\n3. Nothing is pending.`,
        'manual',
      );
      thread.write(projectsDir);
    }
  }
}
