import hljs from 'highlight.js/lib/common';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import elixir from 'highlight.js/lib/languages/elixir';
import powershell from 'highlight.js/lib/languages/powershell';

for (const [name, language] of Object.entries({ dockerfile, elixir, powershell })) {
  hljs.registerLanguage(name, language);
}

export default hljs;
