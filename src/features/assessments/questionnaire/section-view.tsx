import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Reply } from '#contract/questionnaire';
import type { LiveQuestion, LiveSection } from '#contract/rules/flow/flow';
import { riskRegister, type Risk } from '#contract/rules/risk';
import { openQuestion } from '#machines/questionnaire/context';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { color, hairline, space } from '#src/ui/theme';
import { PriorConsultation } from '../risks/prior-consultation';
import { Endings } from './endings';
import { Needs } from './needs';
import { QuestionForm } from './question-form';
import { QuestionRow } from './question-row';
import { useQuestionnaire } from './use-questionnaire';

const Questions = styled(Card).attrs({ as: 'ol' })`
  overflow: clip;
  > li + li {
    border-top: ${hairline};
  }
`;

const RunHeading = styled.h3`
  margin-top: ${space(2)};
  color: ${color.muted};
  overflow-wrap: anywhere;
`;

interface Run {
  key: string;
  heading: string;
  questions: LiveQuestion<Reply>[];
}

/** Neighbours under one title, or about one item of a loop. */
function runsOf(questions: LiveQuestion<Reply>[], risks: Risk[]): Run[] {
  const runs: Run[] = [];
  for (const live of questions) {
    const [item] = live.within;
    const risk = risks.find((each) => each.objectKey === item?.id);
    const heading = [...new Set([live.heading, risk ? `Risk ${risk.number}: ${risk.item.label}` : item?.label])]
      .filter(Boolean)
      .join(' · ');
    const last = runs.at(-1);
    if (last?.heading === heading) last.questions.push(live);
    else runs.push({ key: live.key, heading, questions: [live] });
  }
  return runs;
}

export function SectionView({ live }: { live: LiveSection<Reply> }): ReactElement {
  const { state, actor } = useQuestionnaire();
  const { section, number, introduction, questions, needs } = live;
  const openKey = openQuestion(state.context)?.key;
  const { flow } = state.context;
  const isAboutRisks = questions.some(({ question }) => question.type === 'risk_rating');
  const isReviewing = state.matches({ ready: { screen: 'reviewing' } });
  return (
    <Stack $gap={3}>
      <Stack $gap={1}>
        <h2>{`${number}. ${section.title}`}</h2>
        {introduction && <Muted>{introduction}</Muted>}
      </Stack>
      {isReviewing && state.context.canEdit && state.context.place?.key && (
        <Notice tone="warning">Another answer has changed, so the question that you had open is not asked now.</Notice>
      )}
      {state.matches({ ready: { screen: 'locked' } }) ? (
        <Card>
          <EmptyState icon={Lock} title="This section is locked" action={<Needs needs={needs} />}>
            It builds on earlier answers, and opens once you have answered:
          </EmptyState>
        </Card>
      ) : (
        runsOf(questions, isAboutRisks ? riskRegister(flow) : []).map((run) => (
          <Stack key={run.key} $gap={2}>
            {run.heading && <RunHeading>{run.heading}</RunHeading>}
            <Questions>
              {run.questions.map((each) => (
                <li key={each.key}>
                  {each.key === openKey ? <QuestionForm live={each} /> : <QuestionRow live={each} />}
                </li>
              ))}
            </Questions>
          </Stack>
        ))
      )}
      <Endings endings={flow.endings.filter(({ sectionId }) => sectionId === section.id)} />
      {!openKey && isAboutRisks && <PriorConsultation />}
      {isReviewing && state.context.canEdit && (
        <Row>
          <Button $look="primary" onClick={() => actor.send({ type: 'continue' })}>
            Continue
          </Button>
        </Row>
      )}
    </Stack>
  );
}
