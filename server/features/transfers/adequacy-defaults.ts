import type { Adequacy, Decision } from '#contract/transfers';

const decision = (
  destination: string,
  adopted: string | null,
  limit = '',
  expires: string | null = null,
): Decision => ({
  destination,
  adopted,
  limit,
  expires,
});

/** The Commission's decisions from before the UK left the EU, which the UK took over. */
const SHARED = [
  decision('CHE', '2000-07-26'),
  decision('CAN', '2001-12-20', 'Organisations under PIPEDA'),
  decision('ARG', '2003-06-30'),
  decision('GGY', '2003-11-21'),
  decision('IMN', '2004-04-28'),
  decision('JEY', '2008-05-08'),
  decision('FRO', '2010-03-05', 'Recipients under Faroese law'),
  decision('AND', '2010-10-19'),
  decision('ISR', '2011-01-31', 'Automated processing'),
  decision('URY', '2012-08-21'),
  decision('NZL', '2012-12-19'),
  decision('JPN', '2019-01-23', 'Private sector under APPI'),
];

/** An account has these until it changes or checks a list. EU stands for the whole EEA. */
export const DEFAULT_LISTS: Adequacy['lists'] = {
  eu: {
    as_of: '2026-10-31',
    is_edited: false,
    decisions: [
      ...SHARED,
      decision('GBR', '2021-06-28', '', '2031-12-27'),
      decision('KOR', '2021-12-17', 'Some sectors excluded'),
      decision('USA', '2023-07-10', 'Data Privacy Framework participants only'),
      decision('EPO', '2025-07-15'),
      decision('BRA', '2026-01-26', 'Recipients under LGPD'),
    ],
  },
  uk: {
    as_of: '2026-10-31',
    is_edited: false,
    decisions: [
      ...SHARED.map((taken) => ({ ...taken, adopted: '2021-01-01' })),
      decision('EU', '2021-01-01'),
      decision('GIB', '2021-01-01'),
      decision('KOR', '2022-12-19'),
      decision('USA', '2023-10-12', 'Participants in the UK Extension to the Data Privacy Framework only'),
    ],
  },
};
