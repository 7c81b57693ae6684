const CHUNKS_PER_SESSION = 2 ** 20;

export const sessionKeyOf = (chunkKey: number) => Math.floor(chunkKey / CHUNKS_PER_SESSION);
