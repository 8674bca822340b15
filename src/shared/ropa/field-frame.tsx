import { Check, CircleDashed } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { space } from '#src/ui/theme';
import type { SavedValue } from './use-saved-value';

const Label = styled.label`
  font-weight: 550;
`;

const Head = styled(Row)`
  row-gap: 0;
  min-height: ${space(7)};
`;

const Tools = styled(Row).attrs({ $gap: 1 })`
  margin-left: auto;
  output {
    display: flex;
    align-items: center;
    gap: ${space(1)};
  }
`;

function Trouble<Value>({ saved }: { saved: SavedValue<Value> }): ReactElement | null {
  const { state, value, save, keepMine, discard } = saved;
  if (!('message' in state)) return null;
  const isConflict = state.is === 'conflict';
  return (
    <Notice tone="bad">
      <p>{isConflict ? state.message : `Not saved. ${state.message}`}</p>
      <Row>
        <Button $small onClick={isConflict ? keepMine : () => save(value)}>
          {isConflict ? 'Keep mine' : 'Try again'}
        </Button>
        <Button $small onClick={discard}>
          {isConflict ? 'Use theirs' : 'Discard my change'}
        </Button>
      </Row>
    </Notice>
  );
}

interface Props<Value> {
  /** The control's, whose description is `${id}-about`. */
  id: string;
  label: string;
  /** Such as the article that asks for it. */
  note?: string;
  hint?: string;
  isGap?: boolean;
  /** Absent where the field can only be read. */
  saved?: SavedValue<Value>;
  tools?: ReactNode;
  children: ReactNode;
}

export function FieldFrame<Value>({
  id,
  label,
  note,
  hint,
  isGap,
  saved,
  tools,
  children,
}: Props<Value>): ReactElement {
  return (
    <Stack $gap={1} id={saved ? undefined : id} tabIndex={saved ? undefined : -1}>
      <Head>
        <Label as={saved ? 'label' : 'h3'} htmlFor={saved && id}>
          {label}
        </Label>
        {note && <Muted as="span">{note}</Muted>}
        {isGap && (
          <Badge $tone="warning">
            <CircleDashed /> Needs an answer
          </Badge>
        )}
        {saved && (
          <Tools>
            <Muted as="output">
              {saved.state.is === 'saving' && 'Saving'}
              {saved.state.is === 'saved' && (
                <>
                  <Check /> Saved
                </>
              )}
            </Muted>
            {tools}
          </Tools>
        )}
      </Head>
      {saved && (
        <Muted id={`${id}-about`} hidden={!hint}>
          {hint}
        </Muted>
      )}
      {children}
      {saved && <Trouble saved={saved} />}
    </Stack>
  );
}
