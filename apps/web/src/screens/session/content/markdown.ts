import DOMPurify from 'dompurify';
import { Marked } from 'marked';

/** Parsing can take quadratic time, and a longer text is a dump rather than prose. */
const MAX_CHARACTERS = 50_000;

const marked = new Marked({
  breaks: true,
  // With nothing taken for HTML, markup in a transcript reads as the text that it is.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    // Loading an image would tell its host that the transcript was read, so it becomes a link.
    image(image) {
      const text = `Image: ${image.text || image.href}`;
      return this.link({ ...image, type: 'link', text, tokens: [{ type: 'text', raw: text, text }] });
    },
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    // The page has the first two levels.
    heading({ depth, tokens }) {
      const tag = `h${Math.min(depth + 2, 6)}`;
      return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
    },
  },
});

const TAGS = 'p br hr h3 h4 h5 h6 strong em del code pre blockquote ul ol li a table thead tbody tr th td';

/** Elements that are safe to put in the page, or undefined for a text that is better shown as it is. */
export function renderMarkdown(text: string): DocumentFragment | undefined {
  const html = text.length <= MAX_CHARACTERS ? toHtml(text) : undefined;
  if (!html) return undefined;
  const fragment = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: TAGS.split(' '),
    ALLOWED_ATTR: ['href', 'class', 'start', 'align'],
    // A relative link names a file on the writer's machine, and here would lead into the dashboard.
    ALLOWED_URI_REGEXP: /^(https?:\/\/|mailto:)/i,
    ADD_URI_SAFE_ATTR: ['start', 'align'],
    RETURN_DOM_FRAGMENT: true,
  });
  if (!fragment) return undefined;
  for (const link of fragment.querySelectorAll<HTMLAnchorElement>('a[href]')) {
    Object.assign(link, { target: '_blank', rel: 'noopener noreferrer', title: link.href });
  }
  // A wide table scrolls, which takes the keyboard's focus.
  for (const table of fragment.querySelectorAll('table')) table.tabIndex = 0;
  return fragment;
}

function toHtml(text: string): string | undefined {
  try {
    return marked.parse(text, { async: false });
  } catch {
    return undefined; // Nested deeper than the stack.
  }
}
