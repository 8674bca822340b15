import { useState, type ReactElement, type ReactNode } from 'react';
import type { RopaTextField } from '#contract/rules/ropa-fields';
import { Button } from '#src/ui/button';
import { Card, Columns, Stack } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { PARTY_FIELDS } from './form-layout';
import { LinksAnswer, ReviewAnswer, RoleAnswer } from './other-answers';
import type { RecordEditing } from './record-editing';
import { TextAnswer } from './text-answer';
import { TransfersEditor } from './transfers-editor';

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Section title={title}>
      <Card $padded>
        <Stack>{children}</Stack>
      </Card>
    </Section>
  );
}

/** A record, field by field, for either kind. Give it the record's id as its key. An entity's has no role to choose. */
export function RecordForm(editing: RecordEditing): ReactElement {
  const { record, onSave } = editing;
  const isCustom = record.entity_id === null;
  const isProcessor = record.user_role === 'Processor' || record.user_role === 'Both';
  const [asksParty, setAsksParty] = useState(() => PARTY_FIELDS.some((field) => record[field]));
  const texts = (...fields: RopaTextField[]): ReactElement[] =>
    fields.map((field) => <TextAnswer key={field} field={field} {...editing} />);
  const showsParty = asksParty || isProcessor || !isCustom || PARTY_FIELDS.some((field) => record[field]);

  return (
    <Stack $gap={6}>
      <Part title="Activity">
        {texts('activity_name', 'activity_owner')}
        <Columns>
          {isCustom && <RoleAnswer {...editing} />}
          <ReviewAnswer {...editing} />
        </Columns>
      </Part>
      <Part title={isProcessor ? 'Who we process for' : 'Other parties'}>
        {showsParty && texts(...PARTY_FIELDS)}
        {isCustom && <LinksAnswer {...editing} />}
        {!showsParty && onSave && (
          <div>
            <Button $small onClick={() => setAsksParty(true)}>
              Name a joint controller or vendor
            </Button>
          </div>
        )}
      </Part>
      <Part title="Purposes">{texts('purpose_processing', 'categories_of_processing', 'lawful_basis')}</Part>
      <Part title="People and data">{texts('data_subjects', 'personal_data_processed', 'article_9_condition')}</Part>
      <Part title="Recipients">{texts('recipients', 'countries', 'safeguards')}</Part>
      <TransfersEditor record={record} canEdit={Boolean(onSave)} />
      <Part title="Retention and security">{texts('retention_schedule', 'toms')}</Part>
      <Part title="For ourselves">{texts('comments')}</Part>
    </Stack>
  );
}
