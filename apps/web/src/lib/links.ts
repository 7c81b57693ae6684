import { useParams } from '@solidjs/router';

interface SessionRef {
  readonly projectName: string;
  readonly sessionId: string;
}

interface Place {
  readonly source: string;
  readonly line: number;
}

/** A project's name holds no slash, so no two sessions share this. */
export const sessionKey = ({ projectName, sessionId }: SessionRef) => `${projectName}/${sessionId}`;

// Browsers resolve `.` and `..` in a path however they are escaped, so a name of dots alone gains three.
const encodeName = (name: string) => (/^\.*$/.test(name) ? `...${name}` : encodeURIComponent(name));

export function decodeName(segment: string) {
  if (/^\.{3,}$/.test(segment)) return segment.slice(3);
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment; // Typed by hand, with a bare `%`.
  }
}

/** `?a=1&b=2`, without the fields that have no value. */
export function searchString(fields: Record<string, string | number | undefined>) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  return given.length ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : '';
}

export const links = {
  project: (name: string) => `/project/${encodeName(name)}`,
  session: (session: SessionRef, place?: Place): string =>
    `${links.project(session.projectName)}/session/${encodeName(session.sessionId)}` +
    searchString({ source: place?.source, line: place?.line }),
  download: ({ projectName, sessionId }: SessionRef, source?: string) =>
    `/download/transcript${searchString({ projectName, sessionId, source })}`,
  eval: (name: string) => `/evals/${encodeName(name)}`,
  view: (name: string) => `/dashboard/${encodeName(name)}`,
  login: (next: string) => `/login${searchString({ next: next === '/' ? undefined : next })}`,
};

/** A name in the route's path, decoded. The router hands it over as it stands in the URL. */
export function useName(param: string) {
  const params = useParams();
  return () => decodeName(params[param] ?? '');
}
