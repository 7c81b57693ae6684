import { onStopSignal } from '../exit.ts';
import { loadRuntime, printProblems } from '../open-engine.ts';
import type { WorkerFlags } from '../program.ts';
import { counted, paint, plain, printWarning } from '../terminal.ts';
import { usersOf } from '../users.ts';

/** Jobs get the server's time-outs, so this limits only the loading of the evals file. */
const LOAD_TIMEOUT_SECONDS = 120;

export async function work(flags: WorkerFlags): Promise<void> {
  const [user] = usersOf(flags.authUser ? [flags.authUser].flat() : [], process.env.CLAUDEYE_AUTH_USERS);
  let stop = async () => {};
  onStopSignal(() => stop(), 0);

  const [runtime, { RemoteWorker }] = await Promise.all([
    loadRuntime({ ...flags, itemTimeout: LOAD_TIMEOUT_SECONDS }, 'inherit'),
    import('@claudeye/remote/worker'),
  ]);
  const worker = await RemoteWorker.connect(runtime, {
    redisUrl: flags.redis,
    serverUrl: flags.server,
    user,
  });
  stop = () => worker.close();

  printProblems({ events: worker.evalsFile });
  worker.evalsFile.on('reload', () => console.log(paint('dim', 'Reloaded the evals file.')));
  const slots = counted(flags.queueConcurrency, 'slot');
  worker.on('working', () =>
    console.log(plain(`${worker.name} is taking jobs from ${worker.server.url}, with ${slots}.`)),
  );
  worker.on('trouble', printWarning);
  await worker.run();
}
