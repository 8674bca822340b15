import { expect, test } from 'vitest';
import { judgeTransfer } from '#contract/rules/judge-transfer';
import { BLANK_TRANSFER, REGIMES, TOOL_IDS } from '#contract/rules/transfers';
import { DEFAULT_LISTS } from './adequacy-defaults';

const judge = (transfer, given = {}) =>
  judgeTransfer(
    { ...BLANK_TRANSFER, regime: 'eu', ...transfer },
    { lists: DEFAULT_LISTS, today: '2027-03-01', assessment: 'none', ...given },
  );
const DPF = { destination: 'USA', tool: 'dpf', date_checked: '2026-03-01' };
const SCC = { destination: 'IND', tool: 'scc_module_2', assessment_reference: 'On the shared drive' };

test.each([
  [{ destination: 'NOR' }, 'domestic'],
  [{ destination: 'REU' }, 'domestic'],
  [{ destination: 'GBR', regime: 'uk' }, 'domestic'],
  [{ destination: 'DEU', regime: 'uk' }, 'covered'],
  [{ destination: 'GBR', regime: 'both' }, 'covered'],
  [{ destination: 'AND' }, 'covered'],
  [{ destination: 'CHE', tool: 'scc' }, 'covered'],
  [{ destination: 'CAN' }, 'no_valid_tool'],
  [{ destination: 'CAN', tool: 'adequacy' }, 'covered'],
  [{ destination: 'BRA', tool: 'adequacy' }, 'covered'],
  [{ destination: 'BRA', tool: 'adequacy', regime: 'both' }, 'no_valid_tool'],
  [{ destination: 'IND', tool: 'adequacy' }, 'no_valid_tool'],
  [{ destination: 'IND', tool: 'derogation' }, 'covered'],
  [SCC, 'covered'],
  [{ ...SCC, assessment_reference: '' }, 'assessment_missing'],
  [{ ...SCC, regime: 'uk' }, 'no_valid_tool'],
  [{ ...SCC, regime: 'uk', uk_addendum: true }, 'covered'],
  [{ ...SCC, regime: 'both', fallback: 'uk_idta' }, 'covered'],
  [{ ...SCC, tool: 'uk_idta' }, 'no_valid_tool'],
  [{ ...SCC, tool: 'scc_old' }, 'no_valid_tool'],
  [{ ...SCC, tool: 'scc_article_28' }, 'no_valid_tool'],
  [{ ...SCC, tool: 'privacy_shield', fallback: 'bcr' }, 'covered'],
  [DPF, 'covered'],
  [{ ...DPF, fallback: 'scc' }, 'covered'],
  [{ ...DPF, date_checked: '2026-02-28' }, 'check_due'],
  [{ ...DPF, date_checked: null }, 'check_due'],
  [{ ...DPF, certified_until: '2027-02-28' }, 'check_due'],
  [{ ...DPF, hr_data: 'not_covered' }, 'no_valid_tool'],
  [{ ...DPF, hr_data: 'not_covered', fallback: 'scc' }, 'assessment_missing'],
  [{ ...DPF, regime: 'uk' }, 'no_valid_tool'],
  [{ ...DPF, regime: 'uk', uk_extension: true }, 'covered'],
  [{ ...DPF, destination: 'CAN' }, 'no_valid_tool'],
])('%j is %s', (transfer, status) => {
  expect(judge(transfer).status).toBe(status);
});

test('a decision applies from its first day to its last', () => {
  const on = (today) => judge({ destination: 'GBR' }, { today }).status;
  expect(['2021-06-27', '2021-06-28', '2031-12-27', '2031-12-28'].map(on)).toEqual([
    'no_valid_tool',
    'covered',
    'covered',
    'no_valid_tool',
  ]);
});

test('only a finished assessment that lets the transfer go ahead counts', () => {
  const after = (assessment) => judge({ ...SCC, assessment_reference: '' }, { assessment }).status;
  expect(['elsewhere', 'unfinished', 'suspend', 'done'].map(after)).toEqual([
    'assessment_missing',
    'assessment_missing',
    'no_valid_tool',
    'covered',
  ]);
});

test('the United States is never adequate as a whole, even on a list that says so', () => {
  const list = { ...DEFAULT_LISTS.eu, decisions: [{ destination: 'USA', adopted: null, expires: null, limit: '' }] };
  const grounds = REGIMES.flatMap((regime) =>
    TOOL_IDS.flatMap(
      (tool) => judge({ destination: 'USA', regime, tool }, { lists: { eu: list, uk: list } }).relies_on,
    ),
  );
  expect(grounds).toContain('dpf');
  expect(grounds).not.toContain('adequacy');
});
