import type { Words } from '../../values/words';

export const words: Words = {
  code: 'fr',
  // prettier-ignore
  numbers: {
    et: 0, un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11,
    douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, vingts: 20, trente: 30, quarante: 40,
    cinquante: 50, soixante: 60, septante: 70, quatrevingt: 80, nonante: 90, cent: 100,
  },
  units: {
    hours: 'heure|heures|h',
    days: 'jour|jours',
    business_days: '',
    weeks: 'semaine|semaines',
    months: 'mois',
    years: 'an|ans|année|années',
  },
  business: 'ouvré|ouvrés|ouvrable|ouvrables',
  calendar: 'calendaire|calendaires|francs|civils',
  // prettier-ignore
  months: [
    'janvier|janv', 'février|févr', 'mars', 'avril|avr', 'mai', 'juin', 'juillet|juil', 'août', 'septembre|sept',
    'octobre|oct', 'novembre|nov', 'décembre|déc',
  ],
  dayFirst: true,
  places: {
    BEL: 'belge|belges',
    'CAN/Quebec': 'québécois',
    CHE: 'suisses',
    DEU: 'allemand|allemande|allemands',
    ESP: 'espagnol|espagnole|espagnols',
    FRA: 'français|française|françaises',
    'GBR/England and Wales': 'Angleterre|anglais|anglaise',
    IRL: 'irlandais|irlandaise',
    LUX: 'luxembourgeois|luxembourgeoise',
    NLD: 'néerlandais|néerlandaise',
    'USA/California': 'Californie',
  },
};
