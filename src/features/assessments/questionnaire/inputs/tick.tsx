import { Fragment, type ComponentProps, type ReactElement } from 'react';
import type { Option } from '#contract/questionnaire';
import { Choice } from '#src/ui/fields';
import { Muted, Stack } from '#src/ui/layout';
import { space } from '#src/ui/theme';

type Props = Pick<Option, 'label' | 'hint'> & ComponentProps<'input'> & { shortcut?: number };

function Tick({ label, hint, shortcut, ...input }: Props): ReactElement {
  return (
    <Choice>
      <input type="checkbox" aria-keyshortcuts={shortcut?.toString()} {...input} />
      <Stack as="span" $gap={0} style={{ flex: 1 }}>
        {label} {hint && <Muted as="span">{hint}</Muted>}
      </Stack>
      {shortcut && (
        <Muted as="span" aria-hidden>
          {shortcut}
        </Muted>
      )}
    </Choice>
  );
}

/** Options, each group under its heading. */
export function Ticks({
  options,
  propsOf,
}: {
  options: Option[];
  propsOf: (option: Option, index: number) => Partial<Props>;
}): ReactElement[] {
  return options.map((option, index) => (
    <Fragment key={option.id}>
      {option.group && option.group !== options[index - 1]?.group && (
        <Muted style={{ marginTop: space(index && 2), fontWeight: 550 }}>{option.group}</Muted>
      )}
      <Tick label={option.label} hint={option.hint} {...propsOf(option, index)} />
    </Fragment>
  ));
}

/** An empty list is an answer, but only when somebody says so. */
export function NoneTick({
  answer,
  label = 'None',
  onChange,
}: {
  answer: unknown;
  label?: string;
  onChange: (changes: { answer: [] | null }) => void;
}): ReactElement {
  const isNone = Array.isArray(answer) && answer.length === 0;
  return <Tick label={label} checked={isNone} onChange={() => onChange({ answer: isNone ? null : [] })} />;
}

/** Taking the last item away leaves the question unanswered. */
export function orUnanswered<Each>(items: Each[]): Each[] | null {
  return items.length > 0 ? items : null;
}
