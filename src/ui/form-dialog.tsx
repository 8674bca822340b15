import type { ReactElement, ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Button } from './button';
import { Dialog } from './dialog';
import { Form } from './form';
import { confirmDiscard } from './unsaved-changes';

interface Props<Values extends FieldValues, Parsed> {
  title: string;
  wide?: boolean;
  form: UseFormReturn<Values, unknown, Parsed>;
  submitLabel: string;
  /** The dialog closes once this has succeeded. */
  onSubmit: (values: Parsed) => Promise<unknown>;
  /** For a dialog that its owner replaces with the outcome. */
  staysOpen?: boolean;
  onClose: () => void;
  actions?: ReactNode;
  children: ReactNode;
}

export function FormDialog<Values extends FieldValues, Parsed>({
  title,
  wide,
  onSubmit,
  staysOpen,
  onClose,
  actions,
  ...props
}: Props<Values, Parsed>): ReactElement {
  const { isDirty } = props.form.formState;
  // Escape, or a click beside the dialog, may be a slip. Cancel is not.
  const dismiss = (): void => (isDirty ? confirmDiscard((confirmed) => confirmed && onClose()) : onClose());
  return (
    <Dialog title={title} wide={wide} onClose={dismiss}>
      <Form
        {...props}
        onSubmit={(values) => onSubmit(values).then(staysOpen ? undefined : onClose)}
        actions={
          <>
            <Button onClick={onClose}>Cancel</Button>
            {actions}
          </>
        }
      />
    </Dialog>
  );
}
