import { shell } from './shell.js';

// Only an environment variable turns turbo's telemetry off, and a package script cannot set one on Windows.
process.exitCode = shell(`turbo run ${process.argv.slice(2).join(' ')}`).status ?? 1;
