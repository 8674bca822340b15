import type { ReactElement } from 'react';
import { z } from 'zod';
import { profile, type AccountUser } from '#contract/account';
import { useRead, useWrite } from '#src/lib/queries';
import { amendSession } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { CheckboxField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card, Columns, Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { toast } from '#src/ui/toast-store';
import { USER_TYPE_WORDS } from './user-types';

const schema = profile.extend({ cache_data: z.boolean() });

function ProfileForm({ user, cacheData }: { user: AccountUser; cacheData: boolean }): ReactElement {
  const form = useSchemaForm(schema, { first_name: user.first_name, last_name: user.last_name, cache_data: cacheData });
  const update = useWrite('/api/user/update_user_info');

  async function save(values: z.infer<typeof schema>): Promise<void> {
    const asTyped = form.getValues();
    const { user_info } = await update({ update_data: values });
    amendSession({ user_display_name: user_info.user_display_name });
    form.reset(asTyped, { keepValues: true });
    toast('Profile saved');
  }

  return (
    <Form form={form} onSubmit={save} submitLabel="Save">
      <Muted>
        {user.email} · {USER_TYPE_WORDS[user.type].label}
      </Muted>
      <Columns>
        <TextField name="first_name" label="First name" autoComplete="given-name" />
        <TextField name="last_name" label="Last name" autoComplete="family-name" />
      </Columns>
      <CheckboxField
        name="cache_data"
        label="Reuse what this browser has already loaded"
        hint="Screens open faster, but a colleague’s change can take up to 30 minutes to show."
      />
    </Form>
  );
}

export function ProfilePage(): ReactElement {
  const user = useRead('/api/user/get_user_info', {});
  const settings = useRead('/api/user/get_settings', {});
  return (
    <Card $padded>
      <Loaded query={user}>
        {({ user_info }) => (
          <Loaded query={settings}>
            {({ cache_data }) => <ProfileForm user={user_info} cacheData={cache_data} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}
