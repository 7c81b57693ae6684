import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import solid from 'vite-plugin-solid';

// The Host header is kept, so that the server sees requests that come from its own origin.
const server = { target: process.env.CLAUDEYE_SERVER_URL ?? 'http://localhost:8020', changeOrigin: false };

export default defineConfig({
  plugins: [solid(), tailwindcss()],
  // The content security policy admits no font from a data: URL.
  build: { assetsInlineLimit: 0 },
  server: {
    proxy: {
      '^/(trpc|download)/': server,
      '/logout': server,
      '/login': { ...server, bypass: (request) => (request.method === 'GET' ? '/index.html' : undefined) },
    },
  },
});
