import type { Side } from './contract';
import { has } from './cue';
import type { Canonical, Grammar } from './grammar';
import { phrasesOf } from './labels';
import { plainForm, spaced } from './words';

const LONGEST_TERM = 6;

/** Turns a contract's names for its parties, its data and its breaches into the canonical words that cues use. */
export class Glossary {
  /** Null marks a phrase that stays as it is. */
  private terms = new Map<string, string | null>();
  private longestFrom = new Map<string, number>();

  constructor(
    private grammar: Grammar,
    labels: Map<string, Side>,
  ) {
    for (const [canonical, list] of Object.entries(grammar.names) as [Canonical, string][]) {
      for (const name of phrasesOf(list)) this.add(name, canonical);
    }
    for (const [label, side] of labels) this.add(label, side === 'processor' ? 'PROCESSOR' : 'CONTROLLER');
    for (const phrase of phrasesOf(grammar.lookalikes)) this.add(phrase, null);
    for (const [short, full] of Object.entries(grammar.contractions ?? {})) this.add(short, full);
  }

  /** Learns from a definition such as “Event” means a breach of security. */
  define(term: string, meaning: string[]): void {
    const name = plainForm(term).trim();
    if (this.terms.has(name) || name.split(' ').length > LONGEST_TERM) return;
    const normal = this.resolve(meaning);
    const meanings = Object.entries(this.grammar.meanings) as [Canonical, string][];
    const [canonical] = meanings.find(([, cue]) => has(normal, cue)) ?? [];
    if (!canonical) return;
    this.add(name, canonical);
    this.add(name.endsWith('s') ? name.slice(0, -1) : `${name}s`, canonical);
  }

  resolve(cased: string[]): string {
    const words = cased.map((word) => word.toLowerCase());
    const resolved: string[] = [];
    for (let at = 0; at < words.length;) {
      const word = words[at] ?? '';
      // "US" is a country, never the pronoun.
      let length = cased[at] === 'US' ? 0 : Math.min(this.longestFrom.get(word) ?? 0, words.length - at);
      while (length > 0 && !this.terms.has(words.slice(at, at + length).join(' '))) length -= 1;
      const phrase = length > 1 ? words.slice(at, at + length).join(' ') : word;
      const canonical = length > 0 ? this.terms.get(phrase) : null;
      if (!canonical || canonical !== resolved.at(-1)) resolved.push(canonical ?? phrase);
      at += Math.max(length, 1);
    }
    return spaced(resolved);
  }

  private add(name: string, canonical: string | null): void {
    const words = name.split(' ');
    const [first = ''] = words;
    this.terms.set(name, canonical);
    this.longestFrom.set(first, Math.max(this.longestFrom.get(first) ?? 0, words.length));
  }
}
