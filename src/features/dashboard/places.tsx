import { useState, type ReactElement } from 'react';
import type { Dashboard, PlaceCount } from '#contract/dashboard';
import { transfersAddress } from '#contract/rules/ropa-addresses';
import { destinationName } from '#contract/rules/transfers';
import { WorldMap, type Area } from '#src/shared/world-map';
import { Select } from '#src/ui/controls';
import { Card, Row } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { space } from '#src/ui/theme';
import { LinkRow, QuietRow, ScrollingRows } from './link-rows';

const AREAS: Area[] = ['World', 'Europe'];

interface Subject {
  caption: string;
  empty: string;
  places: (dashboard: Dashboard) => (PlaceCount & { to: string; detail?: string })[];
}

const SUBJECTS = {
  'Governing laws': {
    caption: 'The law that each active DPA names.',
    empty: 'No DPA names a governing law yet.',
    places: ({ governing_laws }) =>
      governing_laws.map((place) => ({ ...place, to: `/dpas?applicableLaws=${place.country}` })),
  },
  'Transfer destinations': {
    caption: 'Where the records of processing send data.',
    empty: 'No record of processing names a transfer yet.',
    places: ({ transfer_destinations }) =>
      transfer_destinations.map(({ destination, transfers, without_valid_tool }) => ({
        country: destination,
        count: transfers,
        to: transfersAddress(destination),
        detail: without_valid_tool > 0 ? `${without_valid_tool} without a valid tool` : undefined,
      })),
  },
} satisfies Record<string, Subject>;
type Title = keyof typeof SUBJECTS;

function Choice<Name extends string>(props: {
  label: string;
  names: Name[];
  value: Name;
  onChange: (name: Name) => void;
}): ReactElement {
  const { label, names, value, onChange } = props;
  return (
    <Select
      aria-label={label}
      style={{ width: 'auto' }}
      value={value}
      onChange={({ target }) => onChange(target.value as Name)}
    >
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}

export function Places(dashboard: Dashboard): ReactElement {
  const [area, setArea] = useState<Area>('World');
  const [title, setTitle] = useState<Title>('Governing laws');
  const subject: Subject = SUBJECTS[title];
  const places = subject.places(dashboard);
  return (
    <Section title={title} caption={subject.caption}>
      <Card style={{ padding: space(2) }}>
        <Row $spread>
          <Choice label="Shown on the map" names={Object.keys(SUBJECTS) as Title[]} value={title} onChange={setTitle} />
          <Choice label="Map" names={AREAS} value={area} onChange={setArea} />
        </Row>
        <WorldMap places={places} area={area} label="A map of the countries in the list that follows" />
      </Card>
      <ScrollingRows $height={40} aria-label="Countries">
        {places.map(({ country, count, to, detail }) => (
          <LinkRow key={country} to={to} label={destinationName(country)} detail={detail}>
            <b>{count.toLocaleString('en')}</b>
          </LinkRow>
        ))}
        {places.length === 0 && <QuietRow>{subject.empty}</QuietRow>}
      </ScrollingRows>
    </Section>
  );
}
