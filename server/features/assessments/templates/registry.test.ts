import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { template as schema } from '#contract/questionnaire';
import { ASSESSMENT_TYPE_IDS } from '#contract/rules/assessment-types';
import { allQuestions } from '#contract/rules/flow/steps';
import { checkTemplate } from './check-template';
import { HARMS } from './library/harms';
import { MEASURES } from './library/measures';
import { getTemplate, templateName, TEMPLATES } from './registry';

/** Never change a line here: add a version, and a line for it. See docs/templates.md. */
const RELEASED = {
  'dpia_controller_processor@1': '3ca42cb2538499ec',
  'dpia_controller_processors@1': 'f020f8e0dddfaef8',
  'dpia_controller_internal@1': 'edf2949acf57aa0c',
  'dpia_processor_only@1': '7ad46149bbc88a2a',
  'lia_assessment@1': '0e162fced4d85983',
  'tra_assessment@1': '9cd348e1b7463dfe',
};

/** These only steer suggestions. They are no part of what a person was asked. */
const UNPINNED = ['topic', 'keywords'];

function fingerprint(template) {
  const asked = JSON.stringify(template, (key, value) => (UNPINNED.includes(key) ? undefined : value));
  return createHash('sha256').update(asked).digest('hex').slice(0, 16);
}

const named = TEMPLATES.map((template) => [templateName(template.type, template.version), template]);

it('keeps every released version as it was', () => {
  expect(Object.fromEntries(named.map(([name, template]) => [name, fingerprint(template)]))).toEqual(RELEASED);
});

describe.each(named)('%s', (_name, template) => {
  it('fits the format, with no dangling id, cycle or unset variable', () => {
    expect(schema.parse(template)).toEqual(template);
    expect(checkTemplate(template)).toEqual([]);
  });

  it('gives each question a label, guidance, an example and a legal source', () => {
    const lacking = allQuestions(template).filter(
      (each) => !(each.label && each.guidance && each.example && each.legal_source),
    );
    expect(lacking).toEqual([]);
  });
});

it.each(ASSESSMENT_TYPE_IDS.filter((type) => type.startsWith('dpia_controller')))('%s covers Article 35(7)', (type) => {
  const sources = getTemplate(type)
    .sections.map(({ legal_source }) => legal_source)
    .join();
  for (const point of 'abcd') expect(sources).toContain(`35(7)(${point})`);
});

it('offers at least one measure against each harm', () => {
  expect(HARMS.filter(({ id }) => !MEASURES.some(({ suits }) => suits.includes(id)))).toEqual([]);
});
