import type { Party } from '#contract/findings';
import { GRAMMARS } from '../../languages/grammars';
import { has } from '../../structure/cue';
import { phrasesOf } from '../../structure/labels';
import { plainForm } from '../../structure/words';
import type { Source } from '../source';
import { locate } from './locate';

export type Role = NonNullable<Party['role']>;

const QUOTED = /["“„«‘] ?([^"“”„«»‘’,]{1,40}),? ?["”“»’]/g;
const BRACKETED = /\((?:the )?(\p{L}[\p{L} -]{1,40})[,)]/gu;
const DASHED = /^[-–—] ?(\p{L}[\p{L} ]{1,40}?) ?[-–—]$/gu;
const NEXT_WORDS = /^[\s:'’]*((\p{L}[\p{L}-]*)(?: \p{L}+){0,2})/u;

/** What the contract's labels, and the language's usual ones, say of a party's role. */
export class Roles {
  private usual = new Map<string, Role>();
  private learnt = new Map<string, Role>();
  private open: string[];

  constructor(private source: Source) {
    const { language, labels } = source.contract;
    const { names, openLabels } = GRAMMARS[language];
    this.open = phrasesOf(openLabels);
    for (const name of phrasesOf(names.CONTROLLER)) this.usual.set(name, 'controller');
    for (const name of phrasesOf(names.PROCESSOR)) this.usual.set(name, 'processor');
    for (const name of phrasesOf(names.SUBPROCESSOR)) this.usual.set(name, 'sub_processor');
    for (const side of ['controller', 'processor'] as const) {
      for (const label of labels[side]) if (this.usual.get(label) !== 'sub_processor') this.learnt.set(label, side);
    }
  }

  of(label: string): Role | undefined {
    const plain = plainForm(label);
    const { jointController, independentController } = this.source.cues.parties;
    if (has(plain, `^ (${jointController}) $`)) return 'joint_controller';
    if (has(plain, `^ (${independentController}) $`)) return 'independent_controller';
    return this.learnt.get(plain.trim()) ?? this.usual.get(plain.trim());
  }

  /** Whether it could stand for anyone, as "Customer" does. */
  isGeneric(label: string): boolean {
    const plain = plainForm(label).trim();
    return this.usual.has(plain) || this.open.includes(plain);
  }

  /** The labels that are a party's own short name. */
  shortNames(): [string, Role][] {
    return [...this.learnt].filter(([label]) => !this.isGeneric(label));
  }

  /** The labels given in the words after a name: ("Acme" or the "Processor"), or "hereinafter the Processor". */
  labelsAfter(text: string): string[] {
    const found = this.labelsIn(text);
    const first = found.find(({ label }) => this.of(label));
    if (!first) return [];
    const open = text.lastIndexOf('(', first.index);
    const close = text.indexOf(')', Math.max(open, 0));
    const inBrackets = open >= 0 && close > first.index;
    if (this.introducesAnother(text.slice(0, inBrackets ? open : first.index))) return [];
    const together = inBrackets ? found.filter(({ index }) => open <= index && index < close) : [first];
    return together.map(({ label }) => label);
  }

  private labelsIn(text: string): { label: string; index: number }[] {
    const marked = [QUOTED, BRACKETED, DASHED]
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map(({ 1: label = '', index }) => ({
        label: label.trim(),
        index,
      }));
    const announced = locate(text, this.source.cues.parties.hereinafter).flatMap(({ end }) => {
      const [, phrase = '', word = ''] = NEXT_WORDS.exec(text.slice(end)) ?? [];
      return word ? [{ label: this.of(phrase) ? phrase : word, index: end }] : [];
    });
    return [...marked, ...announced].sort((a, b) => a.index - b.index);
  }

  /** In "Acme Ltd and the customer ("you")" the label is not Acme's. */
  private introducesAnother(text: string): boolean {
    return locate(text, this.source.cues.parties.opener).some(({ end }) => {
      const words = plainForm(text.slice(end)).trim().split(' ', 4);
      return (
        words.some((word) => this.isGeneric(word) && this.of(word)) ||
        has(plainForm(text.slice(end)), `^ ~3 (${this.source.cues.parties.anyone})`)
      );
    });
  }

  /** The label of a form's field, as in "Data importer (Acme):" or "Processor(s)". */
  field(text: string): string | undefined {
    const [label = ''] = text.replace(/^\(?\w[.)]\s/, '').split(/[(:\t/]/, 1);
    return text.length <= 60 && !/[:\t]\s*\p{L}/u.test(text) && this.isGeneric(label) && this.of(label)
      ? label.trim()
      : undefined;
  }
}
