import type { AssessmentType } from '#contract/rules/assessment-types';
import type { Flow } from '#contract/rules/flow/flow';
import type { Block } from '#server/platform/documents/blocks';
import { openPoints, unansweredQuestions } from './chapters/open-points';
import { keyFacts } from './chapters/scope-and-review';
import { sources } from './chapters/sources';
import { dpiaInHouse, dpiaWithOneVendor, dpiaWithSeveralVendors } from './reports/dpia';
import { legitimateInterests } from './reports/lia';
import { processorInput } from './reports/processor-input';
import type { Report } from './reports/report';
import { transferRisk } from './reports/tra';
import type { Narrative } from './word-overview';
import { all, chapter, paragraph, together, told, topic, type Part } from './writing/prose';
import { Scope } from './writing/scope';

const REPORTS: Record<AssessmentType, Report> = {
  dpia_controller_processor: dpiaWithOneVendor,
  dpia_controller_processors: dpiaWithSeveralVendors,
  dpia_controller_internal: dpiaInHouse,
  dpia_processor_only: processorInput,
  lia_assessment: legitimateInterests,
  tra_assessment: transferRisk,
};

const BUILT_IN = 'Proviso’s built-in writer put them into prose and tables.';

function authorshipOf(narrative: Narrative | undefined): string {
  if (!narrative) return `${BUILT_IN} No language model worded this report.`;
  if ('failure' in narrative) return `${BUILT_IN} The language model’s overview was not used. ${narrative.failure}`;
  return `${BUILT_IN} The language model ${narrative.model} worded the overview from the same answers, and nothing else.`;
}

function overviewOf(report: Report, narrative: Narrative | undefined): Part {
  if (!narrative || 'failure' in narrative) return paragraph(report.overview);
  return () => [
    ...narrative.paragraphs.map((text): Block => ({ kind: 'paragraph', text })),
    {
      kind: 'caption',
      text: `The language model ${narrative.model} worded this overview. Check it against the report.`,
    },
  ];
}

/** `documents` names the assessment's resources. */
export function composeReport(
  type: AssessmentType,
  flow: Flow,
  documents: string[] = [],
  narrative?: Narrative,
): Block[] {
  const report = REPORTS[type];
  const conclusion: Part = (scope) => [{ kind: 'box', label: 'Conclusion', text: together(report.conclusion)(scope) }];
  const concerns: Part = (scope) => {
    const items = [...report.concerns, unansweredQuestions].flatMap((concern) => concern(scope));
    return items.length > 0 ? [{ kind: 'list', items }] : [];
  };
  const summary = chapter(
    'Summary and conclusion',
    '',
    conclusion,
    report.grounds,
    topic('Points for attention', concerns),
    topic('Overview', overviewOf(report, narrative), told('activity_summary'), keyFacts),
  );
  return all(summary, ...report.chapters, openPoints, sources(documents, authorshipOf(narrative)))(new Scope(flow));
}
