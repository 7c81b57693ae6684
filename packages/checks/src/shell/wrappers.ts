import { readArguments } from './arguments.ts';

interface Wrapper {
  /** Its options that take a value. */
  valued?: string;
  /** How many operands come before the command that it runs. */
  operands?: number;
}

const CONTAINER: Wrapper = { valued: 'e env u user w workdir v volume', operands: 1 };

/** Programs that run the command in their arguments. */
const WRAPPERS = new Map<string, Wrapper>([
  ['sudo', { valued: 'u user g group' }],
  ['env', { valued: 'u unset C chdir' }],
  ['timeout', { valued: 's signal k kill-after', operands: 1 }],
  ['nice', { valued: 'n' }],
  ['xargs', { valued: 'n I P L d' }],
  ['npx', { valued: 'p package' }],
  ['uv run', { valued: 'with python p project directory group extra package env-file' }],
  ['kubectl exec', { valued: 'n namespace c container', operands: 1 }],
  ['docker exec', CONTAINER],
  ['docker compose exec', CONTAINER],
  ['docker compose run', CONTAINER],
  ['docker-compose exec', CONTAINER],
  ['docker-compose run', CONTAINER],
  ...[
    ...['time', 'nohup', 'exec', 'command', 'cross-env', 'xvfb-run', 'bunx', 'uvx', 'bundle exec'],
    ...['npm exec', 'pnpm exec', 'pnpm dlx', 'yarn exec', 'yarn dlx', 'python -m', 'py -m'],
    ...['poetry run', 'pipenv run', 'pdm run', 'hatch run', 'coverage run'],
  ].map((name): [string, Wrapper] => [name, {}]),
]);

/** The command inside a wrapper such as `sudo` or `uv run`, or undefined if `words` is not one. */
export function unwrap(words: string[]): string[] | undefined {
  for (let length = 1; length <= 3; length++) {
    const wrapper = WRAPPERS.get(words.slice(0, length).join(' '));
    // `command -v` only looks a program up.
    if (wrapper && words[length] !== '-v') {
      return readArguments(words.slice(length), wrapper.valued).from(wrapper.operands ?? 0);
    }
  }
  return undefined;
}
