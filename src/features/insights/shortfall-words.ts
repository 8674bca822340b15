import type { TermItem } from '#contract/rules/flags';

export const SHORTFALL_WORDS: Record<TermItem, string> = {
  breach_notice: 'They may take longer to tell us of a breach than we may take to tell a customer.',
  subprocessor_notice: 'They may bring in a sub-processor before a customer of ours has had its say.',
  deletion_period: 'They may keep data for longer than we have told a customer that we would.',
};
