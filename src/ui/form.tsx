import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { FormProvider, type FieldErrors, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { styled } from 'styled-components';
import { INVALID_FORM } from '#src/lib/analytics/classify';
import { reportError } from '#src/lib/analytics/report-error';
import { ApiError } from '#src/lib/http';
import { Button } from './button';
import { Row, Stack } from './layout';
import { Notice } from './notice';
import { tones } from './theme';
import { useUnsavedChanges } from './unsaved-changes';

const Jump = styled.button`
  min-height: 24px;
  color: ${tones.bad.text};
  text-decoration: underline;
`;

/** Each message with its field's full name, however deep the field lies. */
function messagesIn(errors: object, prefix = ''): [string, string][] {
  return Object.entries(errors as Record<string, { message?: unknown }>).flatMap(([name, error]): [string, string][] =>
    typeof error.message === 'string' ? [[prefix + name, error.message]] : messagesIn(error, `${prefix}${name}.`),
  );
}

function ErrorSummary({ errors, onJump }: { errors: FieldErrors; onJump: (name: string) => void }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <div ref={box} tabIndex={-1}>
      <Notice tone="bad">
        <strong>There is a problem</strong>
        <ul>
          {messagesIn(errors).map(([name, message]) => (
            <li key={name}>
              {name === 'root' ? (
                message
              ) : (
                <Jump type="button" onClick={() => onJump(name)}>
                  {message}
                </Jump>
              )}
            </li>
          ))}
        </ul>
      </Notice>
    </div>
  );
}

interface Props<Values extends FieldValues, Parsed> {
  form: UseFormReturn<Values, unknown, Parsed>;
  /** A rejection is shown at the field that the server names, and what was typed stays. */
  onSubmit: (values: Parsed) => unknown;
  submitLabel: string;
  /** Shown beside the submit button. */
  actions?: ReactNode;
  /** For a submit that a machine carries out. */
  busy?: boolean;
  readOnly?: boolean;
  /** Whether leaving with unsaved changes asks first. */
  guarded?: boolean;
  children: ReactNode;
}

export function Form<Values extends FieldValues, Parsed>(props: Props<Values, Parsed>): ReactElement {
  const { form, onSubmit, submitLabel, actions, busy, readOnly, guarded = true, children } = props;
  const { errors, isDirty, isSubmitting, submitCount } = form.formState;
  useUnsavedChanges(guarded && isDirty);

  async function send(values: Parsed): Promise<void> {
    try {
      await onSubmit(values);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const field = error.details.field?.split('.').at(-1) ?? '';
      form.setError(field in form.getValues() ? (field as Path<Values>) : 'root', { message: error.message });
    }
  }
  const submit = form.handleSubmit(send, () => reportError(INVALID_FORM));

  return (
    <FormProvider {...form}>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Stack as="fieldset" $gap={5} disabled={readOnly}>
          {Object.keys(errors).length > 0 && (
            <ErrorSummary key={submitCount} errors={errors} onJump={(name) => form.setFocus(name as Path<Values>)} />
          )}
          {children}
          {!readOnly && (
            <Row>
              <Button type="submit" $look="primary" busy={busy ?? isSubmitting}>
                {submitLabel}
              </Button>
              {actions}
            </Row>
          )}
        </Stack>
      </form>
    </FormProvider>
  );
}
