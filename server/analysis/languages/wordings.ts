import type { Language } from '../structure/grammar';
import { wording as en } from './en/wording';

/** English names every concept that the checks use; each other language words the same ones. */
export type Wording = typeof en;

export const WORDINGS: Partial<Record<Language, Wording>> = { en };
