import { useLocation } from '@solidjs/router';
import { For, type ParentProps } from 'solid-js';
import logo from './logo.svg';

const SECTIONS = [
  { label: 'Sessions', href: '/', paths: /^\/$|^\/project\/[^/]+\/session\// },
  { label: 'Projects', href: '/projects', paths: /^\/projects$|^\/project\/[^/]+$/ },
  { label: 'Evals', href: '/evals', paths: /^\/evals/ },
  { label: 'Dashboard', href: '/dashboard', paths: /^\/dashboard/ },
  { label: 'Queue', href: '/queue', paths: /^\/queue/ },
];

/** Its children stand at the far end. */
export function NavBar(props: ParentProps) {
  const location = useLocation();
  return (
    <header class="sticky top-0 z-30 h-nav border-b bg-surface">
      <div class="mx-auto flex h-full max-w-360 items-center gap-1 px-1.5 sm:gap-2 sm:px-6">
        <a
          href="/"
          class="mr-4 flex shrink-0 items-center gap-2 rounded font-semibold text-base tracking-tight max-sm:hidden"
        >
          <img src={logo} alt="" class="size-5.5" />
          Claudeye
        </a>
        <nav aria-label="Main" class="mr-auto flex overflow-x-auto [scrollbar-width:none] sm:gap-0.5">
          <For each={SECTIONS}>
            {(section) => (
              <a
                href={section.href}
                aria-current={section.paths.test(location.pathname) ? 'page' : undefined}
                class="rounded-md px-1.5 py-1 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-subtle aria-[current]:text-ink sm:px-2.5"
              >
                {section.label}
              </a>
            )}
          </For>
        </nav>
        {props.children}
      </div>
    </header>
  );
}
