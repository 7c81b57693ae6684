import { useQueryClient } from '@tanstack/solid-query';
import { createSignal, onCleanup } from 'solid-js';
import { api } from './client.ts';
import { createRefresher } from './refresher.ts';
import { isOutdatedBy, type Update } from './staleness.ts';

const RETRY_MS = 1000;
const STATUS_KEY = ['queue', 'status', undefined];

/** Keeps every query up to date over one stream. Returns whether the server is out of reach. */
export function followServer() {
  const client = useQueryClient();
  const refresh = createRefresher(client);
  const [isOffline, setOffline] = createSignal(false);
  let stream: { unsubscribe(): void } | undefined;
  let retry: number | undefined;

  function receive(update: Update) {
    setOffline(false);
    if (update.queue) {
      client.setQueryData(STATUS_KEY, update.queue);
      // An answer that is on its way may be older than this.
      client.cancelQueries({ queryKey: STATUS_KEY });
    }
    for (const query of client.getQueryCache().getAll()) {
      if (isOutdatedBy(update, query.queryKey)) refresh(query);
    }
  }

  function close() {
    clearTimeout(retry);
    stream?.unsubscribe();
  }

  // A stream opens with "everything has changed", so nothing is missed while it is closed.
  function open() {
    close();
    // A browser allows a host six connections, so tabs in the background must not each hold one.
    if (document.hidden) return;
    stream = api.live.onUpdate.subscribe(undefined, {
      onData: receive,
      onError: reopen,
      onStopped: reopen,
      onConnectionStateChange: ({ error }) => error && reopen(),
    });
  }

  function reopen() {
    close();
    retry = window.setTimeout(async () => {
      // A stream cannot say why it failed. This can, and leads to the login page if that is the reason.
      await api.auth.me.query().then(open, () => {
        setOffline(true);
        reopen();
      });
    }, RETRY_MS);
  }

  open();
  document.addEventListener('visibilitychange', open);
  onCleanup(() => {
    close();
    document.removeEventListener('visibilitychange', open);
  });
  return isOffline;
}
