import Pause from 'lucide-solid/icons/pause';
import Play from 'lucide-solid/icons/play';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import ScanSearch from 'lucide-solid/icons/scan-search';
import X from 'lucide-solid/icons/x';
import { api } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { useToast } from '../../components/toast.tsx';
import { plural } from '../../lib/format.ts';
import type { QueueStatus } from './status.ts';

export function Controls(props: { status: QueueStatus }) {
  const toast = useToast();

  async function retryErrors() {
    const { sessions } = await api.queue.retryErrors.mutate();
    toast(
      sessions
        ? `Retrying the errors of ${plural(sessions, 'session')}.`
        : 'No eval or enrichment has an error.',
    );
  }

  async function cancelAll() {
    const { cancelled } = await api.queue.cancel.mutate();
    toast(`Cancelled ${plural(cancelled, 'job')}. The next scan or opening finds them again.`);
  }

  return (
    <div class="flex flex-wrap gap-2 max-sm:[&_svg]:hidden">
      <Button icon={ScanSearch} onClick={() => api.queue.scan.mutate()}>
        Scan now
      </Button>
      <Button icon={RotateCw} onClick={retryErrors}>
        Retry errors
      </Button>
      <Button icon={X} disabled={props.status.pending + props.status.processing === 0} onClick={cancelAll}>
        Cancel all
      </Button>
      <Button
        variant={props.status.isPaused ? 'primary' : 'secondary'}
        icon={props.status.isPaused ? Play : Pause}
        class="sm:w-24"
        onClick={() => (props.status.isPaused ? api.queue.resume : api.queue.pause).mutate()}
      >
        {props.status.isPaused ? 'Resume' : 'Pause'}
      </Button>
    </div>
  );
}
