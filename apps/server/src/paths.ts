export const TRPC_PATH = '/trpc';
export const DOWNLOAD_PATH = '/download';
export const WORKERS_PATH = '/workers';

/** Whether a path gives data. Any other gives the dashboard, which holds none. */
export const isApiPath = (path: string) =>
  [TRPC_PATH, DOWNLOAD_PATH, WORKERS_PATH].some((root) => path === root || path.startsWith(`${root}/`));
