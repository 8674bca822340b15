import { geoAzimuthalEqualArea, geoEqualEarth, geoPath, type GeoProjection } from 'd3-geo';
import { useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { feature } from 'topojson-client';
import atlas from 'world-atlas/countries-110m.json';
import type { PlaceCount } from '#contract/dashboard';
import { countryName } from '#contract/rules/countries';
import { COUNTRY_CENTRES } from '#contract/rules/country-centres';
import { color, radius } from '#src/ui/theme';

const [WIDTH, HEIGHT] = [640, 340];
const [SMALLEST, LARGEST] = [3, 11];

const PROJECTIONS = {
  World: geoEqualEarth()
    .rotate([-10, 0])
    .scale(138)
    .translate([WIDTH / 2 - 10, HEIGHT / 2 + 18]),
  Europe: geoAzimuthalEqualArea()
    .rotate([-11, -52])
    .scale(560)
    .translate([WIDTH / 2, HEIGHT / 2]),
} satisfies Record<string, GeoProjection>;
export type Area = keyof typeof PROJECTIONS;

const topology = atlas as unknown as Parameters<typeof feature>[0];

const Drawing = styled.svg.attrs({ role: 'img' })`
  display: block;
  width: 100%;
  border-radius: ${radius.control};
  path {
    fill: ${color.line};
    stroke: ${color.surface};
    stroke-width: 0.5;
  }
  circle {
    fill: ${color.accent};
    fill-opacity: 0.9;
    stroke: ${color.ink};
    stroke-width: 0.75;
  }
`;

/** A marker's area follows its count. The map is a picture: put the same figures beside it as text. */
export function WorldMap({ places, area, label }: { places: PlaceCount[]; area: Area; label: string }): ReactElement {
  const projection = PROJECTIONS[area];
  const outline = useMemo(() => geoPath(projection).digits(1)(feature(topology, 'countries')) ?? '', [projection]);
  const most = Math.max(4, ...places.map(({ count }) => count));
  return (
    <Drawing viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-label={label}>
      <path d={outline} />
      {places.map(({ country, count }) => {
        const centre = COUNTRY_CENTRES.get(country);
        const point = centre && projection([centre.longitude, centre.latitude]);
        return (
          point && (
            <circle key={country} cx={point[0]} cy={point[1]} r={Math.max(SMALLEST, LARGEST * Math.sqrt(count / most))}>
              <title>{`${countryName(country)}: ${count}`}</title>
            </circle>
          )
        );
      })}
    </Drawing>
  );
}
