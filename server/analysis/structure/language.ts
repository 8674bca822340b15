import { plainForm } from './words';

/** Frequent short words. The unsupported languages are here so that they are named, and not taken for a neighbour. */
const COMMON_WORDS: Record<string, string> = {
  en: 'the and of to with shall will any by that this is are or for its we you',
  de: 'der die und das den dem des von zu mit ist nicht oder fur werden wird auf eine im',
  fr: 'le les des du et est dans pour par une aux sur qui au ou donnees ses la de',
  es: 'el los las del y por para con una que se su sus datos al la de en',
  nl: 'het een van en voor op zijn niet dat aan door met wordt te zal deze de',
  it: 'il di che della dei per non gli sono dati delle nel ai ed alla',
  pt: 'o os do da dos das em nao uma com dados ao pelo ou que de para',
  pl: 'w i z na sie do nie przez oraz jest danych lub ze od',
  cs: 'se na je v pro nebo udaju ze jsou k z podle osobnich',
  sv: 'och att av som for till ska med ar det inte eller enligt',
  da: 'og at af til skal med er det ikke eller som pa',
  no: 'og av til skal med er det ikke eller som pa a ved',
  fi: 'ja on tai ei etta joka kanssa mukaisesti seka jos ovat',
  ro: 'si in cu pentru care sau este datelor pe catre din',
  hu: 'az es hogy nem vagy altal egy szerint valamint adatok',
  tr: 've bir bu ile icin veya olarak kisisel veri',
  el: 'και του της των το την να για με',
  ru: 'и в на с по не для или что данных',
};

const LANGUAGES_OF = new Map<string, string[]>();
for (const [language, words] of Object.entries(COMMON_WORDS)) {
  for (const word of words.split(' ')) LANGUAGES_OF.set(word, [...(LANGUAGES_OF.get(word) ?? []), language]);
}

const SAMPLES = 20;
const SAMPLE_LENGTH = 500;
const LEAST_SHARE = 0.06;

function sample(text: string): string {
  if (text.length <= SAMPLES * SAMPLE_LENGTH) return text;
  const step = Math.floor(text.length / SAMPLES);
  return Array.from({ length: SAMPLES }, (_, i) => text.slice(i * step, i * step + SAMPLE_LENGTH)).join(' ');
}

export function detectLanguage(text: string): string | null {
  const words = plainForm(sample(text))
    .split(' ')
    .filter((word) => /^\D/.test(word));
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const language of LANGUAGES_OF.get(word) ?? []) counts.set(language, (counts.get(language) ?? 0) + 1);
  }
  const [best] = [...counts].sort((a, b) => b[1] - a[1]);
  return best && best[1] >= words.length * LEAST_SHARE ? best[0] : null;
}
