import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Dashboard } from '#contract/dashboard';
import { countryName } from '#contract/rules/countries';
import { WorldMap, type Area } from '#src/shared/world-map';
import { Select } from '#src/ui/controls';
import { Card } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { space } from '#src/ui/theme';
import { LinkRow, LinkRows, QuietRow } from './link-rows';

const AREAS: Area[] = ['World', 'Europe'];

const Countries = styled(LinkRows)`
  max-height: ${space(45)};
  overflow-y: auto;
`;

export function Places({ governing_laws: places }: Dashboard): ReactElement {
  const [area, setArea] = useState<Area>('World');
  return (
    <Section
      title="Governing laws"
      caption="The law that each active DPA names."
      action={
        <Select
          aria-label="Map"
          style={{ width: 'auto' }}
          value={area}
          onChange={({ target }) => setArea(target.value as Area)}
        >
          {AREAS.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      }
    >
      <Card style={{ padding: space(2) }}>
        <WorldMap places={places} area={area} label="A map of the countries in the list that follows" />
      </Card>
      <Countries aria-label="Countries">
        {places.map(({ country, count }) => (
          <LinkRow key={country} to={`/dpas?applicableLaws=${country}`} label={countryName(country)}>
            <b>{count.toLocaleString('en')}</b>
          </LinkRow>
        ))}
        {places.length === 0 && <QuietRow>No DPA names a governing law yet.</QuietRow>}
      </Countries>
    </Section>
  );
}
