import type { wording } from './en/wording';

/** English names every concept that the checks use; each other language words the same ones. */
export type Wording = typeof wording;
