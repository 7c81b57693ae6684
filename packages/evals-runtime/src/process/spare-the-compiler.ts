import { setFlagsFromString } from 'node:v8';

/**
 * Has V8 inline less. Its optimiser works on other threads, which is free only while a core is idle. With all
 * cores grading, it took a sixth of a backlog's time. Call it after start-up, which any flag makes slower.
 */
export const spareTheCompiler = () => setFlagsFromString('--max-inlined-bytecode-size-cumulative=60');
