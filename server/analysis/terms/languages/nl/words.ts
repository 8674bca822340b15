import type { Words } from '../../values/words';

export const words: Words = {
  code: 'nl',
  // prettier-ignore
  numbers: {
    en: 0, een: 1, twee: 2, drie: 3, vier: 4, vijf: 5, zes: 6, zeven: 7, acht: 8, negen: 9, tien: 10, elf: 11,
    twaalf: 12, dertien: 13, veertien: 14, twintig: 20, dertig: 30, veertig: 40, vijftig: 50, zestig: 60,
    zeventig: 70, tachtig: 80, negentig: 90, honderd: 100,
  },
  units: {
    hours: 'uur|uren',
    days: 'dag|dagen|kalenderdag|kalenderdagen',
    business_days: 'werkdag|werkdagen',
    weeks: 'week|weken',
    months: 'maand|maanden|kalendermaand|kalendermaanden',
    years: 'jaar|jaren',
  },
  business: 'werk',
  calendar: 'volle|kalender',
  // prettier-ignore
  months: [
    'januari|jan', 'februari|feb', 'maart|mrt', 'april|apr', 'mei', 'juni', 'juli', 'augustus|aug',
    'september|sep|sept', 'oktober|okt', 'november|nov', 'december|dec',
  ],
  dayFirst: true,
  places: {
    BEL: 'Belgisch|Belgische',
    DEU: 'Duits|Duitse',
    FRA: 'Frans|Franse',
    'GBR/England and Wales': 'Engeland|Engels|Engelse',
    IRL: 'Iers|Ierse',
    LUX: 'Luxemburgs|Luxemburgse',
    NLD: 'Nederlands|Nederlandse',
  },
};
