export { type ItemVersion, registerSuite } from './item-versions.ts';
