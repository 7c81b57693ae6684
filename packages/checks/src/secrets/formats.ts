/**
 * Keys that their vendor's prefix gives away. Only a pattern's last part is unbounded, and nothing
 * follows it that could fail, so a search takes linear time.
 */
const FORMATS = {
  'Anthropic API key': /sk-ant-[a-z]{3,5}\d\d-[\w-]{40}[\w-]*/,
  'OpenAI API key': /sk-(?:(?:proj|svcacct|admin)-[\w-]{40}|[A-Za-z\d]{20}T3BlbkFJ)[\w-]*/,
  'GitHub token': /(?:gh[pousr]_[A-Za-z\d]{36}|github_pat_\w{60})\w*/,
  'GitLab token': /glpat-[\w-]{20}[\w-]*/,
  'AWS access key': /(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Za-z\d+/])/,
  'Google API key': /AIza[\w-]{35}(?![\w+/-])/,
  'Slack token': /xox[abprs]-\d{8}[\w-]{16}[\w-]*/,
  'Stripe live key': /[sr]k_live_[A-Za-z\d]{24}\w*/,
  'npm token': /npm_[A-Za-z\d]{36}(?!\w)/,
  'PyPI token': /pypi-AgE[\w-]{50}[\w-]*/,
  'Hugging Face token': /hf_[A-Za-z]{34}(?!\w)/,
  'SendGrid API key': /SG\.[\w-]{22}\.[\w-]{43}/,
  // A header alone is only code that handles keys.
  'private key': /-----BEGIN [A-Z ]{0,12}PRIVATE KEY(?: BLOCK)?-----[\s\S]{0,120}?[A-Za-z\d+/]{60}[^-]*/,
};

export const ANY_KEY = new RegExp(
  Object.values(FORMATS)
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export const kindOf = (key: string): string =>
  Object.entries(FORMATS).findLast(([, format]) => key.search(format) === 0)?.[0] ?? 'key';
