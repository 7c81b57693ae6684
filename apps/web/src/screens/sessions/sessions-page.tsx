import { NoSessions } from './no-sessions.tsx';
import { SessionBrowser } from './session-browser.tsx';

export default function SessionsPage() {
  return <SessionBrowser title="Sessions" empty={<NoSessions />} />;
}
