import type { Words } from '../../values/words';

const declined = (stem: string): string => ['e', 'em', 'en', 'er', 'es'].map((ending) => stem + ending).join('|');

export const words: Words = {
  code: 'de',
  // prettier-ignore
  numbers: {
    und: 0, ein: 1, eine: 1, einem: 1, einen: 1, einer: 1, eines: 1, zwei: 2, zweier: 2, drei: 3, dreier: 3, vier: 4,
    fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, sechzehn: 16, siebzehn: 17,
    zwanzig: 20, dreißig: 30, dreissig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80,
    neunzig: 90, hundert: 100,
  },
  units: {
    hours: 'Stunde|Stunden|Std|h',
    days: `Tag|Tage|Tagen|Tages|Kalendertag|Kalendertage|Kalendertagen|${declined('tägig')}`,
    business_days:
      'Werktag|Werktage|Werktagen|Werktages|Arbeitstag|Arbeitstage|Arbeitstagen|Geschäftstage|Geschäftstagen',
    weeks: `Woche|Wochen|Kalenderwochen|${declined('wöchig')}`,
    months: 'Monat|Monate|Monaten|Monats|Kalendermonate|Kalendermonaten',
    years: 'Jahr|Jahre|Jahren|Jahres',
  },
  business: 'Werk|Arbeits',
  calendar: 'vollen|weiteren|Kalender',
  // prettier-ignore
  months: [
    'Januar|Jänner|Jan', 'Februar|Feb', 'März|Mrz', 'April|Apr', 'Mai', 'Juni', 'Juli', 'August|Aug',
    'September|Sep|Sept', 'Oktober|Okt', 'November|Nov', 'Dezember|Dez',
  ],
  dayFirst: true,
  places: {
    AUT: declined('österreichisch'),
    BEL: declined('belgisch'),
    CHE: `Schweizer|${declined('schweizerisch')}`,
    DEU: `BRD|Deutschlands|${declined('deutsch')}`,
    EU: 'EU|Europäischen Union',
    FRA: declined('französisch'),
    'GBR/England and Wales': `England|${declined('englisch')}`,
    IRL: `Irlands|${declined('irisch')}`,
    LIE: declined('liechtensteinisch'),
    LUX: declined('luxemburgisch'),
    NLD: declined('niederländisch'),
    USA: 'USA|Vereinigten Staaten',
    'USA/California': 'Kalifornien',
  },
};
