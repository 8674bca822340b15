import type { Condition, Item } from '../../questionnaire';
import { answerKey, objectKeyOf } from './keys';
import { meets, type Value } from './values';

/** The answer that something locked is waiting for. */
export interface Need {
  variable: string;
  key: string;
  sectionId: string;
  /** The question that gives it. */
  text: string;
}

const PLACEHOLDER = /\{(\w+)\}/g;

export function variablesIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

/**
 * The variables met so far on a walk through a template. One that is set inside a loop belongs to that item, and a
 * later loop over the same list sees it again.
 */
export class Variables {
  private readonly known = new Map<string, { value: Value | null; need?: Need }>();

  set(name: string, within: Item[], value: Value | null, need?: Need): void {
    this.known.set(answerKey(name, objectKeyOf(within.map(({ id }) => id))), { value, need });
  }

  private find(name: string, within: Item[]): { value: Value | null; need?: Need } | undefined {
    const here = this.known.get(answerKey(name, objectKeyOf(within.map(({ id }) => id))));
    return here ?? (within.length > 0 ? this.find(name, within.slice(0, -1)) : undefined);
  }

  get(name: string, within: Item[]): Value | null {
    return this.find(name, within)?.value ?? null;
  }

  /** A variable whose question lies on an abandoned branch can never be set, so it locks nothing. */
  needs(names: string[], within: Item[]): Need[] {
    return [...new Set(names)].flatMap((name) => {
      const found = this.find(name, within);
      return found?.need && !found.value ? [found.need] : [];
    });
  }

  allow(conditions: Condition[] | undefined, within: Item[]): boolean {
    return conditions?.every((condition) => meets(this.get(condition.variable, within), condition)) ?? true;
  }

  fill(text: string, within: Item[]): string {
    return text.replace(
      PLACEHOLDER,
      (_, name: string) => this.get(name, within)?.text ?? `[${name.replaceAll('_', ' ')}]`,
    );
  }

  /** By name, or by `answerKey(name, objectKey)` for those set in a loop. */
  all(): Record<string, Value> {
    return Object.fromEntries([...this.known].flatMap(([key, { value }]) => (value ? [[key, value]] : [])));
  }
}
