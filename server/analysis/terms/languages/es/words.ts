import type { Words } from '../../values/words';

export const words: Words = {
  code: 'es',
  // prettier-ignore
  numbers: {
    y: 0, un: 1, una: 1, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
    dieci: 10, once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, veinte: 20, veinti: 20, treinta: 30,
    cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100,
    cientos: 100,
  },
  units: {
    hours: 'hora|horas|h',
    days: 'día|días',
    business_days: '',
    weeks: 'semana|semanas',
    months: 'mes|meses',
    years: 'año|años',
  },
  business: 'hábil|hábiles|laborable|laborables|laborales',
  calendar: 'natural|naturales|calendario|corridos',
  // prettier-ignore
  months: [
    'enero|ene', 'febrero|feb', 'marzo|mar', 'abril|abr', 'mayo', 'junio|jun', 'julio|jul', 'agosto|ago',
    'septiembre|setiembre|sept', 'octubre|oct', 'noviembre|nov', 'diciembre|dic',
  ],
  dayFirst: true,
  places: {
    ARG: 'argentino|argentinas|argentinos',
    CHL: 'chileno|chilena|chilenas|chilenos',
    COL: 'colombiano|colombiana|colombianas|colombianos',
    DEU: 'alemán|alemana|alemanas|alemanes',
    ESP: 'español|española|españolas|españoles',
    FRA: 'francés|francesa|francesas|franceses',
    'GBR/England and Wales': 'Inglaterra|inglés|inglesa|ingleses',
    IRL: 'irlandés|irlandesa|irlandeses',
    MEX: 'mexicano|mexicana|mexicanas|mexicanos|Estados Unidos Mexicanos',
    NLD: 'neerlandés|neerlandesa|neerlandeses',
  },
};
