import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { MAX_ANSWER_LENGTH } from '#contract/questionnaire';
import { idsIn } from '#contract/rules/flow/values';
import { Input, TextArea } from '#src/ui/controls';
import { Notice } from '#src/ui/notice';
import { space } from '#src/ui/theme';
import { oneLine, type InputProps } from './input-props';

const Growing = styled(TextArea)`
  min-height: ${space(28)};
  max-height: 60vh;
  field-sizing: content;
`;

export function TextInput({ question, reply, onChange, naming }: InputProps<'text'>): ReactElement {
  const [value = ''] = idsIn(reply.answer);
  const shared = { ...naming, value, maxLength: MAX_ANSWER_LENGTH };
  return (
    <>
      {question.short ? (
        <Input {...shared} onChange={({ target }) => onChange({ answer: oneLine(target.value) })} />
      ) : (
        <Growing
          {...shared}
          rows={5}
          onChange={({ target }) => onChange({ answer: target.value.replaceAll('\0', '') })}
        />
      )}
      {value.length >= MAX_ANSWER_LENGTH && (
        <Notice tone="bad">
          An answer holds {MAX_ANSWER_LENGTH.toLocaleString('en')} characters, and anything beyond them was left out.
          Attach a long text under Resources.
        </Notice>
      )}
    </>
  );
}
