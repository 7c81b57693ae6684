const MAX_CHARACTERS = 100_000;

/** Code as HTML, if it can be coloured. The highlighter is fetched when the first code comes into view. */
async function toHtml(code: string, language: string | undefined): Promise<string | undefined> {
  if (!language || !code || code.length > MAX_CHARACTERS) return undefined;
  // Plain code is still right, should the highlighter be out of reach.
  const hljs = (await import('./languages.ts').catch(() => undefined))?.default;
  // It escapes the code, and adds nothing but spans.
  return hljs?.getLanguage(language) && hljs.highlight(code, { language, ignoreIllegals: true }).value;
}

export async function highlight(element: Element, language: string | undefined): Promise<void> {
  const html = await toHtml(element.textContent, language);
  if (html) element.innerHTML = html;
}

/** Colours lines as one text, so that a comment or a string carries on from one to the next. */
export async function highlightLines(lines: Element[], language: string | undefined): Promise<void> {
  const html = await toHtml(lines.map((line) => line.textContent).join('\n'), language);
  const openSpans: string[] = [];
  for (const [position, lineHtml] of html?.split('\n').entries() ?? []) {
    const line = lines[position];
    if (line) line.innerHTML = openSpans.join('') + lineHtml;
    for (const [tag] of lineHtml.matchAll(/<[^>]+>/g)) {
      if (tag === '</span>') openSpans.pop();
      else openSpans.push(tag);
    }
  }
}
