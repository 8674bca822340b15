import { Lightbulb, Scale } from 'lucide-react';
import { useId, type FormEvent, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Reply, Suggestion as Suggested } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { placeAfter } from '#contract/rules/flow/place';
import { holds, isSameReply } from '#contract/rules/flow/values';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { color, media, space, text } from '#src/ui/theme';
import { PriorConsultation } from '../risks/prior-consultation';
import { focusAnswer } from './focus-answer';
import { AnswerInput } from './inputs/answer-input';
import { OptionNotices } from './option-notices';
import { SaveStatus } from './save-status';
import { SuggestionSlot } from './suggestion-slot';
import { useFocusOnArrival } from './use-focus-on-arrival';
import { useQuestionnaire } from './use-questionnaire';

const NO_REPLY: Reply = { answer: null, other_text: '' };

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${space(4)};
  padding: ${space(5, 6, 5, 12)};
  box-shadow: inset 3px 0 ${color.accent};
  scroll-margin: ${space(24)} 0;
  h3 {
    ${text.heading}
  }
  ${media.phone} {
    padding: ${space(4)};
    scroll-margin: 0;
  }
`;

const Keys = styled(Muted)`
  ${text.small}
  margin-left: auto;
  ${media.phone} {
    display: none;
  }
`;

const replyOf = ({ answer, other_text = '' }: Suggested): Reply => ({ answer, other_text });

export function QuestionForm({ live }: { live: LiveQuestion<Reply> }): ReactElement {
  const { state, actor } = useQuestionnaire();
  const { flow, place, suggestion } = state.context;
  const { question, value } = live;
  const id = useId();
  // Options are pre-selected for the eye only. Nothing is saved until the user goes on, or changes them.
  const preselected = !live.answer && suggestion && 'options' in question ? suggestion : undefined;
  const reply = preselected ? replyOf(preselected) : (live.answer ?? NO_REPLY);
  const answer = (changes: Partial<Reply>, from = preselected): void =>
    actor.send({
      type: 'answer',
      reply: { answer: reply.answer, other_text: reply.other_text, ...changes },
      suggestion: from,
    });

  function replace(whole: Reply, from?: Suggested): void {
    answer(whole, from);
    focusAnswer();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (preselected) answer({});
    if (preselected ?? value) actor.send({ type: 'continue' });
  }

  function submitFromText(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }

  const isTaken = suggestion && isSameReply(reply, replyOf(suggestion));
  const isLongText = question.type === 'text' && !question.short;
  return (
    <Form
      ref={useFocusOnArrival<HTMLFormElement>()}
      data-question
      noValidate
      aria-label={`Question ${live.displayNumber}`}
      onSubmit={submit}
      onKeyDown={submitFromText}
    >
      <Stack $gap={1}>
        <Row $spread>
          <Muted>Question {live.displayNumber}</Muted>
          {preselected ? (
            <Badge $tone="warning">
              <Lightbulb /> Suggested, not yet saved
            </Badge>
          ) : (
            <SaveStatus />
          )}
        </Row>
        <h3 id={`${id}-text`}>{live.text}</h3>
        <Stack id={`${id}-about`} $gap={1}>
          {live.guidance && <p>{live.guidance}</p>}
          {question.example && <Muted>For example: {question.example}</Muted>}
        </Stack>
        {question.legal_source && (
          <Muted>
            <Scale style={{ verticalAlign: -3 }} /> {question.legal_source}
          </Muted>
        )}
      </Stack>
      <AnswerInput
        live={live}
        reply={reply}
        onChange={answer}
        naming={{ 'aria-labelledby': `${id}-text`, 'aria-describedby': `${id}-about` }}
      />
      <OptionNotices live={live} />
      {question.type === 'risk_rating' && question.stage === 'residual' && holds(value, 'high') && (
        <PriorConsultation />
      )}
      <Row>
        <Button type="submit" $look="primary" disabled={!preselected && !value}>
          {preselected ? 'Accept and continue' : 'Continue'}
        </Button>
        {value && (
          <Button $look="quiet" onClick={() => replace(NO_REPLY)}>
            Clear answer
          </Button>
        )}
        {!value && placeAfter(flow, place)?.key !== live.key && (
          <Button $look="quiet" onClick={() => actor.send({ type: 'continue' })}>
            Skip for now
          </Button>
        )}
        <Keys>{isLongText ? 'Ctrl + Enter' : 'Enter'} to continue</Keys>
      </Row>
      <SuggestionSlot question={question} onUse={isTaken ? undefined : (used) => replace(replyOf(used), used)} />
    </Form>
  );
}
