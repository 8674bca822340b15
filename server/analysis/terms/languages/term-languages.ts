import type { Language } from '../../structure/grammar';
import type { FactCues, InsightCues } from '../cues';
import type { Words } from '../values/words';
import { facts as deFacts } from './de/facts';
import { insights as deInsights } from './de/insights';
import { words as deWords } from './de/words';
import { facts as enFacts } from './en/facts';
import { insights as enInsights } from './en/insights';
import { words as enWords } from './en/words';
import { facts as esFacts } from './es/facts';
import { insights as esInsights } from './es/insights';
import { words as esWords } from './es/words';
import { facts as frFacts } from './fr/facts';
import { insights as frInsights } from './fr/insights';
import { words as frWords } from './fr/words';
import { facts as nlFacts } from './nl/facts';
import { insights as nlInsights } from './nl/insights';
import { words as nlWords } from './nl/words';

export const TERM_LANGUAGES: Record<Language, { insights: InsightCues; facts: FactCues; words: Words }> = {
  en: { insights: enInsights, facts: enFacts, words: enWords },
  de: { insights: deInsights, facts: deFacts, words: deWords },
  fr: { insights: frInsights, facts: frFacts, words: frWords },
  es: { insights: esInsights, facts: esFacts, words: esWords },
  nl: { insights: nlInsights, facts: nlFacts, words: nlWords },
};
