/** Part of every stamp and fingerprint. Raise it whenever the same bytes would be read or priced differently. */
export const READER_VERSION = 1;
