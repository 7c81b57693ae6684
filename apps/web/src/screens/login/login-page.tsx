import { createSignal, Show } from 'solid-js';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import logo from '../../shell/logo.svg';

/** Where the visitor was going. Anyone can write that link, so only a page of this site counts. */
function destination() {
  const next = URL.parse(new URLSearchParams(location.search).get('next') ?? '/', location.origin);
  return next?.origin === location.origin ? next.href : '/';
}

async function signIn(form: HTMLFormElement) {
  const response = await fetch('/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(Object.fromEntries(new FormData(form))),
  });
  if (!response.ok) throw new Error((await response.json()).error.message);
  location.replace(destination());
}

export default function LoginPage() {
  const [refusal, setRefusal] = createSignal<string>();
  document.title = 'Sign in · Claudeye';

  return (
    <main class="grid min-h-dvh place-items-center p-4 pb-24">
      <div class="w-full max-w-88">
        <img src={logo} alt="" class="mx-auto size-10" />
        <h1 class="mt-4 mb-6 text-center font-semibold text-xl tracking-tight">Sign in to Claudeye</h1>
        <form
          class="grid gap-4 rounded-lg border bg-surface p-6 shadow-control"
          onSubmit={(event) => {
            event.preventDefault();
            setRefusal();
            signIn(event.currentTarget).catch((error: Error) => setRefusal(error.message));
          }}
        >
          <label class="grid gap-1.5 font-medium">
            Username
            <input
              name="username"
              class="control font-normal"
              autocomplete="username"
              autocapitalize="none"
              autofocus
              required
            />
          </label>
          <label class="grid gap-1.5 font-medium">
            Password
            <input
              name="password"
              type="password"
              class="control font-normal"
              autocomplete="current-password"
              required
            />
          </label>
          <Show when={refusal()}>{(message) => <Notice tone="fail" title={message()} />}</Show>
          <Button type="submit" variant="primary">
            Sign in
          </Button>
        </form>
      </div>
    </main>
  );
}
