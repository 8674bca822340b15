import type { Condition, Option, OptionNotice } from '#contract/questionnaire';
import type { AssessmentType } from '#contract/rules/assessment-types';

/** Options in the order given, each keyed by its id. */
export function options(byId: Record<string, string | Omit<Option, 'id'>>): Option[] {
  return Object.entries(byId).map(([id, rest]) => (typeof rest === 'string' ? { id, label: rest } : { id, ...rest }));
}

export function grouped(group: string, byId: Parameters<typeof options>[0]): Option[] {
  return options(byId).map((option) => ({ ...option, group }));
}

export const YES_NO = options({ yes: 'Yes', no: 'No' });
export const YES_PARTLY_NO = options({ yes: 'Yes', partly: 'Partly', no: 'No' });

export function is(variable: string, ...ids: string[]): Condition[] {
  return [{ variable, any_of: ids }];
}

export function hasAny(variable: string): Condition[] {
  return [{ variable, at_least: 1 }];
}

export function hasNone(variable: string): Condition[] {
  return [{ variable, at_most: 0 }];
}

export function warning(text: string, offered?: AssessmentType): OptionNotice {
  return { tone: 'warning', text, ...(offered && { assessment_type: offered }) };
}

export function advice(text: string, offered?: AssessmentType): OptionNotice {
  return { ...warning(text, offered), tone: 'info' };
}
