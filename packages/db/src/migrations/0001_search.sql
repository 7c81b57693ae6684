-- The words of `chunks`. They arrive folded and spaced, so the tokenizer only has to keep punctuation.
CREATE VIRTUAL TABLE `chunk_words` USING fts5(
	words,
	content = '',
	contentless_delete = 1,
	tokenize = "ascii tokenchars '!""#$%&''()*+,-./:;<=>?@[\]^_`{|}~'"
);
