import { REGIONS } from '#contract/rules/regions';
import { placeKey } from './places';

/** Each region with its postal or ISO 3166-2 code, and its other names. */
const ALSO_CALLED: Record<string, string> = {
  USA: `Alabama|AL, Alaska|AK, Arizona|AZ, Arkansas|AR, California|CA, Colorado|CO, Connecticut|CT, Delaware|DE,
    District of Columbia|DC|Washington DC, Florida|FL, Georgia|GA, Hawaii|HI, Idaho|ID, Illinois|IL, Indiana|IN,
    Iowa|IA, Kansas|KS, Kentucky|KY, Louisiana|LA, Maine|ME, Maryland|MD, Massachusetts|MA, Michigan|MI,
    Minnesota|MN, Mississippi|MS, Missouri|MO, Montana|MT, Nebraska|NE, Nevada|NV, New Hampshire|NH, New Jersey|NJ,
    New Mexico|NM, New York|NY, North Carolina|NC, North Dakota|ND, Ohio|OH, Oklahoma|OK, Oregon|OR, Pennsylvania|PA,
    Rhode Island|RI, South Carolina|SC, South Dakota|SD, Tennessee|TN, Texas|TX, Utah|UT, Vermont|VT, Virginia|VA,
    Washington|WA, West Virginia|WV, Wisconsin|WI, Wyoming|WY, American Samoa|AS, Guam|GU,
    Northern Mariana Islands|MP, Puerto Rico|PR, United States Minor Outlying Islands|UM,
    United States Virgin Islands|VI|US Virgin Islands`,
  GBR: 'England|ENG, England and Wales|EAW, Northern Ireland|NIR|NI, Scotland|SCT, Wales|WLS|Cymru',
  DEU: `Baden-Württemberg|BW|Baden-Wuerttemberg, Bavaria|BY|Bayern, Berlin|BE, Brandenburg|BB, Bremen|HB, Hamburg|HH,
    Hesse|HE|Hessen, Lower Saxony|NI|Niedersachsen, Mecklenburg-Western Pomerania|MV|Mecklenburg-Vorpommern,
    North Rhine-Westphalia|NW|NRW|Nordrhein-Westfalen, Rhineland-Palatinate|RP|RLP|Rheinland-Pfalz, Saarland|SL,
    Saxony|SN|Sachsen, Saxony-Anhalt|ST|Sachsen-Anhalt, Schleswig-Holstein|SH, Thuringia|TH|Thüringen|Thueringen`,
};

const regionByKey = new Map(
  Object.entries(ALSO_CALLED).flatMap(([country, regions]) =>
    regions.split(/,\s+/).flatMap((region) => {
      const names = region.split('|');
      return names.map((name) => [country + placeKey(name), names[0]] as const);
    }),
  ),
);

/** A country without a list of regions takes any. */
export function readRegion(text: string, country: string): string | undefined {
  return REGIONS[country] ? regionByKey.get(country + placeKey(text.replace(/^(?:US|GB|DE)-/i, ''))) : text;
}
