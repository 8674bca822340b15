import type { ReactElement } from 'react';
import { z } from 'zod';
import type { WayIn } from '#contract/users';
import { installation } from '#src/lib/installation';
import { RadioField } from '#src/ui/fields';

export const wayChoice = z.enum(['email', 'link', 'password']);
export const DEFAULT_WAY = installation.hasMailServer ? 'email' : 'link';

export const WAYS: Record<z.infer<typeof wayChoice>, WayIn> = {
  email: { way_in: 'link', send_email: true },
  link: { way_in: 'link' },
  password: { way_in: 'password' },
};

const OPTIONS = [
  { value: 'email', label: 'By an emailed link', hint: 'They choose a password.' },
  { value: 'link', label: 'By a link', hint: 'You pass it on. They choose a password.' },
  { value: 'password', label: 'With a password', hint: 'You pass it on.' },
].filter(({ value }) => value !== 'email' || installation.hasMailServer);

export function WayInField(): ReactElement {
  return <RadioField name="way" label="How they get in" options={OPTIONS} />;
}
