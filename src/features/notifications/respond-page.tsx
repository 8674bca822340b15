import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import type { Input, Output } from '#contract/calls';
import { sentCalls } from '#contract/notifications-sent';
import type { Response } from '#contract/rules/notifications';
import { formatInstant } from '#src/lib/format';
import { publicCall } from '#src/lib/http';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { LetterView } from '#src/shared/letter-view';
import { RadioField, TextAreaField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card, Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { NarrowPage, PageHeading } from '#src/ui/page';

const QUESTION = '/api/notification/get_question';
const RESPOND = '/api/notification/respond';

const ON_RECORD: Record<Response, string> = {
  confirmed: 'Your confirmation of receipt',
  agreed: 'Your agreement',
  objected: 'Your objection',
};

function Thanks({ company }: { company: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <h2 ref={heading} tabIndex={-1} style={{ outline: 'none' }}>
        Thank you
      </h2>
      <Muted>{company} has your answer. You can close this page.</Muted>
    </>
  );
}

function Answering({
  token,
  asked,
  question,
}: {
  token: string;
  asked?: string;
  question: Output<typeof QUESTION>;
}): ReactElement {
  const { buttons, response, responded_at, company_name, reply_address } = question;
  const offered = buttons.find((button) => button.response === asked) ?? buttons[0];
  const form = useSchemaForm(sentCalls[RESPOND].input, { token, response: offered?.response, reason: '' });
  const chosen = useWatch({ control: form.control, name: 'response' });
  const respond = useMutation({ mutationFn: (answer: Input<typeof RESPOND>) => publicCall(RESPOND, answer) });

  return (
    <>
      {response && responded_at && (
        <Notice tone="good">
          {ON_RECORD[response]} was recorded on {formatInstant(responded_at)}.
        </Notice>
      )}
      <Card $padded>
        {respond.isSuccess ? (
          <Thanks company={company_name} />
        ) : (
          <Form
            form={form}
            submitLabel={buttons.find((one) => one.response === chosen)?.label ?? 'Answer'}
            onSubmit={(answer) => respond.mutateAsync(answer)}
          >
            <p>
              You are answering for <strong>{question.entity_name}</strong>, and nothing is recorded until you press the
              button.
            </p>
            {buttons.length > 1 && (
              <RadioField
                name="response"
                label="Your answer"
                options={buttons.map((one) => ({ value: one.response, label: one.label }))}
              />
            )}
            <TextAreaField
              name="reason"
              label="Reason (optional)"
              hint="It is kept with your answer, the time and your IP address."
            />
          </Form>
        )}
      </Card>
      <LetterView
        subject={question.notification_subject}
        html={question.notification_main_text}
        caption={`From ${[company_name, reply_address].filter(Boolean).join(', ')}`}
      />
    </>
  );
}

/** For a notice's recipient, who has no login. Mail scanners open every link, so opening it records nothing. */
export function RespondPage(): ReactElement {
  const { token = '', response } = useParams();
  const query = useQuery({ queryKey: [QUESTION, token], queryFn: () => publicCall(QUESTION, { token }) });
  return (
    <NarrowPage as="main">
      <PageHeading title={query.data ? `Answer a notice from ${query.data.company_name}` : 'Answer a notice'} />
      <Loaded query={query}>{(question) => <Answering token={token} asked={response} question={question} />}</Loaded>
    </NarrowPage>
  );
}
