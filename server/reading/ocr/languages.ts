/** Short words that are frequent in one language only, and that the model of any of the five reads correctly. */
const COMMON_WORDS = {
  eng: 'the and to that shall with any by or this',
  deu: 'der die und das von den zu nicht oder mit ist auf',
  fra: 'le les et du au aux une est par pour dans sur',
  spa: 'el los las del y por con para una su al',
  nld: 'het van een voor dat op zijn niet met te aan',
};

export type Language = keyof typeof COMMON_WORDS;

const LANGUAGES: Language[] = ['eng', 'deu', 'fra', 'spa', 'nld'];
const CLEAR_LEAD = 3;

/** The language that the words are clearly in, or else the one expected. */
export function languageOf(words: string[], expected: Language): Language {
  const score = (language: Language): number => {
    const common = new Set(COMMON_WORDS[language].split(' '));
    return words.filter((word) => common.has(word.toLowerCase())).length + (language === expected ? CLEAR_LEAD : 0);
  };
  return LANGUAGES.reduce((best, language) => (score(language) > score(best) ? language : best), expected);
}
