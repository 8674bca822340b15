import type { Grammar, Language } from '../structure/grammar';
import { grammar as de } from './de/grammar';
import { grammar as en } from './en/grammar';
import { grammar as es } from './es/grammar';
import { grammar as fr } from './fr/grammar';
import { grammar as nl } from './nl/grammar';

export const GRAMMARS: Record<Language, Grammar> = { en, de, fr, es, nl };
