import SearchX from 'lucide-solid/icons/search-x';
import { Button } from '../../components/button.tsx';
import { EmptyState } from '../../components/states.tsx';

export function NoMatch(props: { onClear: () => void }) {
  return (
    <EmptyState
      icon={SearchX}
      title="No session matches"
      action={<Button onClick={props.onClear}>Clear filters</Button>}
    >
      Fewer filters may find some.
    </EmptyState>
  );
}
