import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { tones } from '#src/ui/theme';
import type { Edit } from './use-edit';

const Problem = styled(Muted)`
  font-weight: 550;
  color: ${tones.bad.text};
`;

type Control = Pick<ComponentProps<'input'>, 'aria-label' | 'aria-invalid' | 'aria-describedby'> & { value: string };

interface Props {
  edit: Edit;
  label: string;
  children: (control: Control) => ReactNode;
}

/** A control, and why its value was not saved. */
export function Edited({ edit: { text, problem, save, revert }, label, children }: Props): ReactElement {
  const id = useId();
  return (
    <>
      {children({
        value: text,
        'aria-label': label,
        'aria-invalid': Boolean(problem),
        'aria-describedby': problem && id,
      })}
      {problem && (
        <Row $gap={1}>
          <Problem id={id} role="alert">
            {problem}
          </Problem>
          <Button $small onClick={() => save(text)}>
            Save again
          </Button>
          <Button $small onClick={revert}>
            Undo
          </Button>
        </Row>
      )}
    </>
  );
}
