import { createQuery } from '../../api/query.ts';
import { EmptyState } from '../../components/states.tsx';
import { useName } from '../../lib/links.ts';
import { SessionBrowser } from '../sessions/session-browser.tsx';

export default function ProjectPage() {
  const name = useName('name');
  const newest = createQuery('sessions.list', () => ({ project: name(), limit: 1 }));
  const session = () => newest.data?.items[0];

  return (
    <SessionBrowser
      project={name()}
      title={session()?.projectLabel ?? name()}
      crumbs={[{ label: 'Projects', href: '/projects' }]}
      description={<span class="font-mono text-xs">{session()?.cwd}</span>}
      empty={
        <EmptyState title="This project has no sessions">
          Its folder is empty or gone, or the name is misspelled.
        </EmptyState>
      }
    />
  );
}
