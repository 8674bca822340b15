import { useId, useLayoutEffect, useRef, useState, type FormEvent, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Question, Reply, Suggestion as Suggested } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { placeAfter } from '#contract/rules/flow/place';
import { holds, isSameReply } from '#contract/rules/flow/values';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { color, media, space, text } from '#src/ui/theme';
import { Suggestion } from '../resources/suggestion';
import { PriorConsultation } from '../risks/prior-consultation';
import { focusAnswer } from './focus-answer';
import { AnswerInput } from './inputs/answer-input';
import { OptionNotices } from './option-notices';
import { QuestionHeading } from './question-heading';
import { SuggestionSearch } from './suggestion-search';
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

const replyOf = ({ answer, other_text = '' }: Suggested | Reply): Reply => ({ answer, other_text });

const isChoice = (question: Question): boolean => 'options' in question || question.type === 'entity';

/** The Article 36 warning stands where a high risk is left, and again where the decision is taken. */
function bearsOnConsultation({ question, value }: LiveQuestion<Reply>): boolean {
  const isResidual = question.type === 'risk_rating' && question.stage === 'residual';
  return question.questionId === 'decision' || (isResidual && holds(value, 'high'));
}

const isBelowScreen = (element: Element | null): boolean =>
  (element?.getBoundingClientRect().top ?? 0) > window.innerHeight;

const isEmptyField = (target: EventTarget): boolean =>
  (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.value === '';

export function QuestionForm({ live }: { live: LiveQuestion<Reply> }): ReactElement {
  const { state, actor } = useQuestionnaire();
  const { flow, place, suggestion } = state.context;
  const { question, value } = live;
  const id = useId();
  const naming = { 'aria-labelledby': `${id}-text`, 'aria-describedby': `${id}-about` };
  const form = useFocusOnArrival<HTMLFormElement>();
  const submitButton = useRef<HTMLButtonElement>(null);
  const suggestionButton = useRef<HTMLButtonElement>(null);
  const [replaced, setReplaced] = useState<{ before: Reply; after: Reply } | null>(null);
  // Options are pre-selected for the eye only. Nothing is saved until the user goes on, or changes them.
  const preselected = !live.answer && suggestion && isChoice(question) ? suggestion : undefined;
  const reply = replyOf(preselected ?? live.answer ?? NO_REPLY);
  const answer = (changes: Partial<Reply>, from = preselected): void =>
    actor.send({ type: 'answer', reply: { ...reply, ...changes }, suggestion: from });

  // A suggestion lengthens the form, and would push its own source out of sight.
  const isOffering = suggestion !== null && !live.answer;
  useLayoutEffect(() => {
    if (isOffering) form.current?.scrollIntoView({ block: 'nearest' });
  }, [isOffering, form]);

  const isLongText = question.type === 'text' && !question.short;
  const isWaiting = suggestion !== null && !preselected && !value;

  function replace(whole: Reply, from?: Suggested): void {
    setReplaced(value && whole !== replaced?.before ? { before: reply, after: whole } : null);
    answer(whole, from);
    focusAnswer();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    // The button stands just below the source. Where that is out of sight, Enter first leads there.
    if (preselected && isBelowScreen(submitButton.current)) return submitButton.current?.focus();
    if (preselected) answer({});
    if (preselected ?? value) actor.send({ type: 'continue' });
  }

  function pressEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // A key that is held down would accept one suggestion after another.
    if (suggestion && event.repeat && !(isLongText && value)) event.preventDefault();
    else if (isWaiting && isEmptyField(event.target)) {
      event.preventDefault();
      suggestionButton.current?.focus();
    } else if (event.ctrlKey || event.metaKey) submit(event);
  }

  const isTaken = suggestion && isSameReply(reply, replyOf(suggestion));
  return (
    <Form
      ref={form}
      data-question
      noValidate
      aria-label={`Question ${live.displayNumber}`}
      onSubmit={submit}
      onKeyDown={pressEnter}
    >
      <QuestionHeading live={live} naming={naming} isPreselected={Boolean(preselected)} />
      <AnswerInput live={live} reply={reply} onChange={answer} naming={naming} />
      <OptionNotices live={live} />
      {bearsOnConsultation(live) && <PriorConsultation />}
      {suggestion && (
        <Suggestion
          question={question}
          suggestion={suggestion}
          buttonRef={suggestionButton}
          onUse={isTaken ? undefined : (used) => replace(replyOf(used), used)}
        />
      )}
      <Row>
        <Button ref={submitButton} type="submit" $look="primary" disabled={!preselected && !value}>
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
        {replaced && isSameReply(reply, replaced.after) && (
          <Button $look="quiet" onClick={() => replace(replaced.before)}>
            Restore my answer
          </Button>
        )}
        <Keys>
          {isWaiting && !isChoice(question)
            ? 'Enter to reach the suggestion'
            : `${isLongText ? 'Ctrl + Enter' : 'Enter'} to continue`}
        </Keys>
      </Row>
      <SuggestionSearch />
    </Form>
  );
}
