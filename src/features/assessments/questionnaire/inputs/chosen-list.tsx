import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Item } from '#contract/questionnaire';
import { Button } from '#src/ui/button';
import { Stack } from '#src/ui/layout';
import { color, radius, space } from '#src/ui/theme';
import { focusAnswer } from '../focus-answer';

const Chosen = styled.li`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: ${space(2)};
  padding: ${space(1, 1, 1, 3)};
  background: ${color.accentWash};
  border: 1px solid ${color.accentDeep};
  border-radius: ${radius.control};
  textarea {
    flex: 1;
    min-width: 0;
    padding: ${space(1, 0)};
    resize: none;
    field-sizing: content;
    background: none;
    border: 0;
  }
`;

interface Props {
  items: Item[];
  onRemove: (item: Item) => void;
  labelOf?: (item: Item, index: number) => ReactNode;
}

export function ChosenList({ items, onRemove, labelOf = ({ label }) => label }: Props): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <Stack as="ul" $gap={1}>
      {items.map((item, index) => (
        <Chosen key={item.id}>
          {labelOf(item, index)}
          <Button
            $small
            $look="quiet"
            aria-label={`Remove ${item.label}`}
            onClick={() => {
              onRemove(item);
              focusAnswer();
            }}
          >
            <X />
          </Button>
        </Chosen>
      ))}
    </Stack>
  );
}
