const MAX_CHARACTERS = 100_000;

/** Colours the code in an element. The highlighter is fetched when the first code comes into view. */
export async function highlight(element: Element, language: string | undefined): Promise<void> {
  const code = element.textContent;
  if (!language || !code || code.length > MAX_CHARACTERS) return;
  // Plain code is still right, should the highlighter be out of reach.
  const hljs = (await import('./languages.ts').catch(() => undefined))?.default;
  if (!hljs?.getLanguage(language)) return;
  // The highlighter escapes the code, and adds nothing but spans.
  element.innerHTML = hljs.highlight(code, { language, ignoreIllegals: true }).value;
}
