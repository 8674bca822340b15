import type { Section, Template } from '#contract/questionnaire';
import { ASSESSMENT_TYPE_IDS, type AssessmentType } from '#contract/rules/assessment-types';
import { Refusal } from '#server/platform/errors';

const basics: Section = {
  id: 'basics',
  title: 'Basics',
  questions: [
    {
      questionId: 'activity_name',
      type: 'text',
      short: true,
      text: 'What do you call this activity?',
      topic: 'activity_name',
      return_variable: 'activity_name',
    },
  ],
};

/** Oldest first. A released version is never changed, because an assessment keeps the one that it started with. */
const TEMPLATES: Template[] = ASSESSMENT_TYPE_IDS.map((type) => ({
  type,
  version: 1,
  sections: [basics],
  ai_resources: [],
}));

/** Such as lia_assessment@1. */
export function templateName(type: AssessmentType, version: number): string {
  return `${type}@${version}`;
}

/** `name` is a `templateName`, or a type alone for its latest version. */
export function getTemplate(name: string): Template {
  const template = TEMPLATES.findLast(({ type, version }) => name === type || name === templateName(type, version));
  if (!template) throw new Refusal(400, `There is no questionnaire called “${name}”.`, { field: 'dpia_qa_template' });
  return template;
}
