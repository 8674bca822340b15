import type { Template } from '#contract/questionnaire';
import type { AssessmentType } from '#contract/rules/assessment-types';
import { Refusal } from '#server/platform/errors';
import { dpiaInHouse, dpiaWithOneVendor, dpiaWithSeveralVendors } from './dpia';
import { legitimateInterests } from './lia';
import { processorInput } from './processor-input';
import { transferRisk } from './tra';

/** Oldest first. A released version is never changed, because an assessment keeps the one that it started with. */
export const TEMPLATES: Template[] = [
  dpiaWithOneVendor,
  dpiaWithSeveralVendors,
  dpiaInHouse,
  processorInput,
  legitimateInterests,
  transferRisk,
];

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
