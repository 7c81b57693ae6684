import { serveParent } from '@claudeye/evals-runtime';
import { createReaderApi } from './api.ts';

serveParent(createReaderApi());
