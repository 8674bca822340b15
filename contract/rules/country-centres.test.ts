import { geoContains } from 'd3-geo';
import { feature } from 'topojson-client';
import { expect, test } from 'vitest';
import atlas from 'world-atlas/countries-50m.json';
import { COUNTRY_CODES, countryName } from './countries';
import { COUNTRY_CENTRES } from './country-centres';

test('every country has a centre', () => {
  expect([...COUNTRY_CENTRES.keys()]).toEqual(COUNTRY_CODES);
});

test.each(['FRA', 'NOR', 'HRV', 'NLD', 'DNK', 'GBR', 'CHL', 'NZL', 'JPN', 'VNM', 'ISR', 'MLT', 'SGP', 'LUX'])(
  'the marker of %s stands on its land',
  (code) => {
    const outline = feature(atlas, 'countries').features.find(
      ({ properties }) => properties.name === countryName(code),
    );
    const { longitude, latitude } = COUNTRY_CENTRES.get(code);
    expect(geoContains(outline, [longitude, latitude])).toBe(true);
  },
);
