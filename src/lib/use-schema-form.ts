import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import type { z } from 'zod';

/** A form that judges its values by the same schema as the server. */
export function useSchemaForm<Values extends FieldValues, Parsed>(
  schema: z.ZodType<Parsed, Values>,
  defaultValues: NoInfer<DefaultValues<Values>>,
): UseFormReturn<Values, unknown, Parsed> {
  // Errors stay put until the next submit, so that the form does not shift under the pointer.
  return useForm({ resolver: zodResolver(schema), defaultValues, shouldFocusError: false, reValidateMode: 'onSubmit' });
}
