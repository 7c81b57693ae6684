import { ChildExitError } from '@claudeye/evals-runtime';
import type { SessionRef } from '@claudeye/transcripts';
import type { TranscriptViewer } from '@claudeye/transcripts/view';
import { NotFoundError, RefusedError } from '../errors.ts';
import type { EngineOptions } from '../options.ts';
import type { Reader } from '../reader/reader.ts';
import type { Catalog } from './catalog.ts';
import { nameOf, whyTooLarge } from './pinned.ts';

type Call = keyof TranscriptViewer;
type Request<Name extends Call> = SessionRef &
  (Name extends 'outline' ? object : Parameters<TranscriptViewer[Name]>[1]);
type Answer<Name extends Call> = NonNullable<Awaited<ReturnType<TranscriptViewer[Name]>>>;

const MAX_ATTEMPTS = 3;

interface Parts {
  readonly catalog: Catalog;
  readonly reader: Reader;
  readonly options: EngineOptions;
}

/** Shows transcripts through a reader process. It needs neither the index nor a queue slot, so it waits for neither. */
export class TranscriptBrowser {
  constructor(private readonly parts: Parts) {}

  /** Throws a `NotFoundError` for a session, source, row or line that does not exist. */
  async read<Name extends Call>(call: Name, request: Request<Name>): Promise<Answer<Name>> {
    const { catalog, reader, options } = this.parts;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const files = catalog.files(request);
      // The file itself can still be downloaded.
      const refusal = call !== 'pathOf' && whyTooLarge(files, options.maxSessionMb);
      if (refusal) throw new RefusedError(`${nameOf(request)} is refused. ${refusal}`);
      try {
        const answer = await reader.call((api) => api.view(call, files, request));
        if (answer === null) throw new NotFoundError(`${nameOf(request)} has no such source, row or line.`);
        return answer as Answer<Name>;
      } catch (error) {
        if (error instanceof ChildExitError) {
          throw new RefusedError(`The process reading ${nameOf(request)} ${error.message}.`);
        }
        // An error from another process keeps its name, and not its class.
        if (Object(error).name !== 'ContentChangedError') throw error;
      }
    }
    throw new RefusedError(`${nameOf(request)} is being rewritten. Try again in a moment.`);
  }
}
