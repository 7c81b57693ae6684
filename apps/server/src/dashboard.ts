import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';

/** The built web app. None of it holds data, so the login page can use all of it. */
export function dashboard(webDir: string) {
  const file = serveStatic({ root: webDir });
  const page = serveStatic({ root: webDir, path: 'index.html' });

  const files = new Hono()
    .get('/assets/*', compress(), async (c, next) => {
      await next();
      // Their names hold a hash of their content.
      if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable');
    })
    // A stale page that asks for a script of the last build must not be given HTML.
    .get('/assets/*', file, (c) => c.notFound())
    .get('/:name', file);

  return { files, page };
}
