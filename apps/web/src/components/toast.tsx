import { createContext, createSignal, For, type ParentProps, useContext } from 'solid-js';
import { TONE_TEXT, type Tone } from './tone.ts';

const SHOWN_MS = 6000;

const ToastContext = createContext<(message: string, tone?: Tone) => void>(() => {});

/** Says briefly how something that the user asked for went. */
export const useToast = () => useContext(ToastContext);

export function ToastProvider(props: ParentProps) {
  const [toasts, setToasts] = createSignal<{ message: string; tone: Tone }[]>([]);

  function show(message: string, tone: Tone = 'neutral') {
    const toast = { message, tone };
    setToasts((shown) => [...shown.slice(-2), toast]);
    setTimeout(() => setToasts((shown) => shown.filter((other) => other !== toast)), SHOWN_MS);
  }

  return (
    <ToastContext.Provider value={show}>
      {props.children}
      <div
        aria-live="polite"
        class="pointer-events-none fixed inset-x-4 bottom-4 z-50 grid justify-items-center gap-2"
      >
        <For each={toasts()}>
          {(toast) => (
            <p
              class={`max-w-lg rounded-lg border bg-surface px-3 py-2 font-medium shadow-overlay wrap-anywhere ${TONE_TEXT[toast.tone]}`}
            >
              {toast.message}
            </p>
          )}
        </For>
      </div>
    </ToastContext.Provider>
  );
}
