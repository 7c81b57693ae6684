// Preloaded into every process, to log each opening of a transcript.
const fs = require('node:fs');

for (const api of [fs, fs.promises]) {
  for (const name of ['open', 'openSync', 'readFile', 'readFileSync'].filter((name) => name in api)) {
    const original = api[name];
    api[name] = (path, ...rest) => {
      if (String(path).endsWith('.jsonl')) fs.appendFileSync('reads.log', `${path}\n`);
      return original(path, ...rest);
    };
  }
}
require('node:module').syncBuiltinESMExports();
