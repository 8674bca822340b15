import type { Findings } from '#contract/findings';
import type { Wording } from '../languages/wording';
import type { Match, Search } from './search';

/** A point to raise with the reader, if any wording supports it. */
export interface Point {
  text: string;
  matches: Match[];
}

/** What a check saw in a contract. Grading turns it into a finding in the same way for every clause. */
export interface Observations {
  /** Keyed by the element's letter. */
  elements: Record<string, Match[]>;
  /** Wording that falls short of every element, yet makes the clause partial. */
  close?: Match[];
  /** Wording that takes back an element granted elsewhere. */
  withdrawn?: Record<string, Match[]>;
  downgrades?: Point[];
  notes?: Point[];
  /** Wording that leaves the matter to a document that was not supplied. */
  external?: Match[];
}

export type Check = (search: Search, wording: Wording, insights: Findings['insights']) => Observations;

/** Those of the matches that hold only while nothing else was found. */
export function unlessFound(other: Match[], matches: Match[]): Match[] {
  return other.length > 0 ? [] : matches;
}

/** Those of the matches that hold only together with something else. */
export function ifFound(other: Match[], matches: Match[]): Match[] {
  return other.length > 0 ? matches : [];
}
