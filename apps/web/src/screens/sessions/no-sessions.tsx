import { EmptyState } from '../../components/states.tsx';

export function NoSessions() {
  return (
    <EmptyState title="No sessions yet">
      Sessions appear here as Claude Code writes them. To read another folder, pass{' '}
      <code class="code whitespace-nowrap">--projects-path</code>. To look around with generated sessions, run{' '}
      <code class="code whitespace-nowrap">claudeye --demo</code>.
    </EmptyState>
  );
}
