import LogOut from 'lucide-solid/icons/log-out';
import { Show } from 'solid-js';
import { createQuery } from '../api/query.ts';
import { Button } from '../components/button.tsx';

async function signOut() {
  const response = await fetch('/logout', { method: 'POST' });
  if (!response.ok) throw new Error('Signing out failed.');
  // A full load, so that no transcript stays in memory.
  location.assign('/login');
}

export function SignOut() {
  const me = createQuery('auth.me');
  return (
    <Show when={me.data?.username}>
      {(username) => (
        <>
          <span class="ml-2 max-w-32 truncate text-muted max-md:hidden">{username()}</span>
          <Button
            variant="ghost"
            icon={LogOut}
            aria-label="Sign out"
            title="Sign out"
            class="px-0!"
            onClick={signOut}
          />
        </>
      )}
    </Show>
  );
}
