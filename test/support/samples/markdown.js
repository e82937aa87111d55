import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';

export const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

function tokensOf(path, ...types) {
  const found = [];
  marked.walkTokens(
    marked.lexer(readFileSync(path, 'utf8')),
    (token) => void (types.includes(token.type) && found.push(token)),
  );
  return found;
}

export function samplesOf(path) {
  return tokensOf(path, 'code').map(({ lang = '', text: code }) => {
    const [language, ...words] = lang.split(/\s+/);
    return { language, words, code };
  });
}

export const linksOf = (path) => tokensOf(path, 'link', 'image').map(({ href }) => href);

/** The anchors of a page's headings, as GitHub makes them. */
export function anchorsOf(path) {
  const plain = ({ tokens, text }) => (tokens ? tokens.map(plain).join('') : text);
  const slugs = tokensOf(path, 'heading').map((heading) =>
    plain(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}
