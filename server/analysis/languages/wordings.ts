import type { Language } from '../structure/grammar';
import { wording as de } from './de/wording';
import { wording as en } from './en/wording';
import { wording as es } from './es/wording';
import { wording as fr } from './fr/wording';
import { wording as nl } from './nl/wording';
import type { Wording } from './wording';

export const WORDINGS: Record<Language, Wording> = { en, de, fr, es, nl };
