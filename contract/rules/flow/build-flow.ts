import type { Answers, Reply, Section, Template } from '../../questionnaire';
import type { Flow, LiveSection, SectionStatus } from './flow';
import { DONE } from './keys';
import { Variables, type Need } from './variables';
import { walkSteps, type Walk } from './walk';

function distinct(needs: Need[]): Need[] {
  return [...new Map(needs.map((need) => [need.key, need])).values()];
}

function statusOf({ questions }: Walk<Reply>): SectionStatus {
  if (questions.every(({ value }) => value)) return 'complete';
  return questions.some(({ value }) => value) ? 'in_progress' : 'not_started';
}

/** A need that the section itself can meet locks only its question, or nobody could get in to meet it. */
function close<Each extends Reply>(section: Section, walk: Walk<Each>): LiveSection<Each> {
  const wanted = [...walk.needs, ...walk.questions.flatMap(({ needs }) => needs)];
  const needs = distinct(wanted.filter(({ sectionId }) => sectionId !== section.id));
  return {
    section,
    number: walk.number,
    introduction: walk.variables.fill(section.introduction ?? '', []),
    questions: walk.questions.map((live) => ({ ...live, needs: distinct([...needs, ...live.needs]) })),
    status: needs.length > 0 ? 'locked' : statusOf(walk),
    needs,
  };
}

/** The live sections and questions in order, with their answers and the variables that those set. */
export function buildFlow<Each extends Reply>(template: Template, answers: Answers<Each>): Flow<Each> {
  const variables = new Variables();
  const sections: LiveSection<Each>[] = [];
  const endings: Flow['endings'] = [];
  let target: string | undefined;
  for (const section of template.sections) {
    if (target !== undefined && target !== DONE && target !== section.id) continue;
    target = undefined;
    if (!variables.allow(section.when, [])) continue;
    const needs = variables.needs(section.needs ?? [], []);
    const number = sections.length + 1;
    const walk: Walk<Each> = { sectionId: section.id, number, answers, variables, questions: [], endings, needs };
    target = walkSteps(walk, section.questions, { within: [], heading: '' });
    if (walk.questions.length > 0 || walk.needs.length > 0) sections.push(close(section, walk));
  }
  return { sections, questions: sections.flatMap(({ questions }) => questions), variables: variables.all(), endings };
}
