import { Listbox, ListboxButton, ListboxOption, ListboxOptions } from '@headlessui/react';
import { Check, ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { isNone } from '#contract/rules/ropa';
import { Button } from '#src/ui/button';
import { floating } from '#src/ui/menu';
import { color, radius, space } from '#src/ui/theme';

const Options = styled(ListboxOptions).attrs({ anchor: { to: 'bottom end', gap: 4, padding: 8 }, modal: false })`
  ${floating}
  --anchor-max-height: ${space(90)};
  width: ${space(80)};
  [role='option'] {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    padding: ${space(1.5, 2.5)};
    border-radius: ${radius.control};
    cursor: pointer;
  }
  [data-focus] {
    background: ${color.sunken};
  }
  [role='option']:not([data-selected]) svg {
    visibility: hidden;
  }
`;

interface Props {
  label: string;
  choices: string[];
  text: string;
  onChange: (text: string) => void;
}

/** Adds a common answer to a text as a line of its own, or takes it out. Whatever else the text says stays. */
export function PickList({ label, choices, text, onChange }: Props): ReactElement {
  const lines = !text || isNone(text) ? [] : text.split('\n');
  return (
    <Listbox multiple value={lines} onChange={(next) => onChange(next.join('\n'))}>
      <ListboxButton as={Button} $small $look="quiet" aria-label={`Choose from a list: ${label}`}>
        Choose <ChevronDown />
      </ListboxButton>
      <Options>
        {choices.map((choice) => (
          <ListboxOption key={choice} value={choice}>
            <Check /> {choice}
          </ListboxOption>
        ))}
      </Options>
    </Listbox>
  );
}
