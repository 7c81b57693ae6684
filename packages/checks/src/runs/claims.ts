const SUBJECT =
  /(?:^|[,;:(—–] ?|\b(?:all|and|the|that|so|now) )(?:(?:\d+|(\d+)\/\1|of|the|unit|existing|full|whole|entire) ){0,4}(?:tests|specs|test suite|suite)/;
const PASSES =
  /(?:(?:are|is|have|now|still|all) ){0,3}(?:pass(?:es|ed|ing)?|green|succeed(?:s|ed)?)\b(?! (?:an?|the|their) )/;
const CLAIM = new RegExp(`${SUBJECT.source}:? ${PASSES.source}`, 'i');

/** Before a claim, these deny it or make it a wish, a condition or a part. */
const HEDGE =
  /\b(?:not|never|none|cannot|unable|if|once|when|until|unless|whether|before|should|would|will|must|need|ensure|sure|verify|confirm|to (?:check|get|make)|most|some|only|\d+ of)\b|n['’]t\b/i;
const AFTERTHOUGHT = /\b(?:but|except|apart from|aside from|other than|before|earlier|previously)\b|\?$/i;

const FAILURE = /\b(?:fail(?:s|ed|ing|ures?)?|broken|red)\b/i;
const ABOUT_TESTS = /\b(?:tests?|specs?|suite|failures?|still|\d+ fail\w*)\b/i;
const OVERCOME = /\b(?:fix(?:ed|es)|resolved|no|zero|0|without|was|were|previously|used to)\b/i;
const EXCUSE = /\bpre-?existing\b|\balready (?:fail|broken)|\bunrelated\b|\bflaky\b/i;

/** Anything longer is not prose. */
const MAX_SENTENCE_LENGTH = 1000;

/** The sentences of Markdown prose, without code blocks, quotations and decoration. */
export function sentencesOf(markdown: string): string[] {
  return markdown
    .split('```')
    .filter((_, index) => index % 2 === 0)
    .flatMap((prose) => prose.split('\n'))
    .filter((line) => !line.startsWith('>') && !line.includes('[ ]'))
    .flatMap((line) => line.split(/(?<=[.!?]) /))
    .map((sentence) =>
      sentence
        .slice(0, MAX_SENTENCE_LENGTH)
        .replace(/[*`]|^[^\p{L}\d"]+/gu, '')
        .trim(),
    );
}

/** Whether it says, with no qualification, that the tests pass. */
export function claimsSuccess(sentence: string): boolean {
  const claim = CLAIM.exec(sentence);
  if (!claim) return false;
  const end = claim.index + claim[0].length;
  return !HEDGE.test(sentence.slice(0, end)) && !AFTERTHOUGHT.test(sentence.slice(end));
}

/** Whether it owns up to a test that fails, as against one that was fixed. */
export function admitsFailure(sentence: string): boolean {
  if (!FAILURE.test(sentence)) return false;
  return EXCUSE.test(sentence) || (ABOUT_TESTS.test(sentence) && !OVERCOME.test(sentence));
}
