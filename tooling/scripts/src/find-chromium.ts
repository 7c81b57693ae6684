import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The machine's own browser. Without one, Playwright uses the Chromium that it downloads. */
export function findChromium(): string | undefined {
  const onPath = NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return process.env.CHROMIUM_PATH || onPath[0];
}
