import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { countryName } from '#contract/rules/countries';
import { idsIn } from '#contract/rules/flow/values';
import { fold } from '#contract/rules/fold';
import { COUNTRY_OPTIONS } from '#src/shared/place-fields';
import { Button } from '#src/ui/button';
import { Input } from '#src/ui/controls';
import { Muted, Row, Stack } from '#src/ui/layout';
import { focusAnswer } from '../focus-answer';
import { ChosenList } from './chosen-list';
import type { InputProps } from './input-props';
import { NoneTick, orUnanswered } from './tick';

const SHOWN = 8;
const SHORT_NAMES: Record<string, string> = { uk: 'GBR', us: 'USA', usa: 'USA', uae: 'ARE', eu: 'EU' };

/** Codes, best first: "ind" gives India before the British Indian Ocean Territory. */
function findCountries(typed: string): string[] {
  const wanted = fold(typed.trim());
  if (!wanted) return [];
  const matching = (test: (name: string) => boolean): string[] =>
    COUNTRY_OPTIONS.filter(({ label }) => test(fold(label))).map(({ value }) => value);
  const short = Object.entries(SHORT_NAMES).flatMap(([name, code]) => (name === wanted ? [code] : []));
  return [
    ...new Set([
      ...short,
      ...matching((name) => name.startsWith(wanted)),
      ...matching((name) => name.includes(wanted)),
    ]),
  ];
}

export function CountryInput({ question, reply, onChange, naming }: InputProps<'country'>): ReactElement {
  const [typed, setTyped] = useState('');
  const chosen = idsIn(reply.answer);
  const matches = findCountries(typed).slice(0, SHOWN);

  function add(code: string): void {
    onChange({ answer: question.many ? [...new Set([...chosen, code])] : [code] });
    setTyped('');
    focusAnswer();
  }

  function addFirst(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !typed.trim()) return;
    event.preventDefault();
    if (matches[0]) add(matches[0]);
  }

  return (
    <Stack $gap={2}>
      <ChosenList
        items={chosen.map((id) => ({ id, label: countryName(id) }))}
        onRemove={({ id }) => onChange({ answer: orUnanswered(chosen.filter((other) => other !== id)) })}
      />
      <Input
        {...naming}
        autoComplete="off"
        placeholder="Type a country, then press Enter"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={addFirst}
      />
      <Row $gap={1} aria-live="polite">
        {matches.map((code, index) => (
          <Button key={code} $small $look={index === 0 ? 'primary' : 'plain'} onClick={() => add(code)}>
            {countryName(code)}
          </Button>
        ))}
        {typed.trim() && matches.length === 0 && <Muted>No country has this name</Muted>}
      </Row>
      {question.many && chosen.length === 0 && <NoneTick answer={reply.answer} onChange={onChange} />}
    </Stack>
  );
}
