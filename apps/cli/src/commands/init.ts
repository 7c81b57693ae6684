import { readFileSync, writeFileSync } from 'node:fs';
import { plain, UsageError } from '../terminal.ts';

export function init(file: string): void {
  const starter = readFileSync(new URL('./starter.js', import.meta.url), 'utf8');
  try {
    writeFileSync(
      file,
      starter.replace('./my-evals.js', () => plain(file)),
      { flag: 'wx' },
    );
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(
      code === 'EEXIST'
        ? `${file} already exists, and was left as it is.`
        : `Cannot write ${file}: ${message}`,
    );
  }
  console.log(plain(`Wrote ${file}. Run it with: npx claudeye --evals ${file} --queue-interval 60`));
}
