const list = (names: string): string[] => names.split(/\s*,\s*/);

/** The parts of a country that can be chosen. England and Wales share one law, so contracts name them together. */
export const REGIONS: Partial<Record<string, string[]>> = {
  USA: list(`Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, District of Columbia,
    Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland,
    Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
    New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island,
    South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin,
    Wyoming, American Samoa, Guam, Northern Mariana Islands, Puerto Rico, United States Minor Outlying Islands,
    United States Virgin Islands`),
  GBR: list('England, England and Wales, Northern Ireland, Scotland, Wales'),
  DEU: list(`Baden-Württemberg, Bavaria, Berlin, Brandenburg, Bremen, Hamburg, Hesse, Lower Saxony,
    Mecklenburg-Western Pomerania, North Rhine-Westphalia, Rhineland-Palatinate, Saarland, Saxony, Saxony-Anhalt,
    Schleswig-Holstein, Thuringia`),
};

/** A country without a list of regions takes any. */
export function isRegionOf(country: string | null, region: string | null): boolean {
  return !region || (country !== null && (REGIONS[country]?.includes(region) ?? true));
}

export const WRONG_REGION = 'Choose a region of the country that you chose.';
