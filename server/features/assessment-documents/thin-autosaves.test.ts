import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Backup, BackupType } from '#contract/assessment-documents';
import { MOST_AUTOSAVES, surplusAutosaves } from './thin-autosaves';

const START = Date.parse('2025-01-01T09:00:00Z');

/** Saves one after another, thinning each time as the server does. */
function afterSaves(saves: { seconds: number; author: string; backup_type: BackupType }[]): Backup[] {
  let [versions, now] = [[] as Backup[], START];
  for (const [index, { seconds, ...save }] of saves.entries()) {
    now += seconds * 1000;
    const surplus = surplusAutosaves(versions, now);
    const version = { ...save, doc_version_id: index + 1, author_name: '', created: new Date(now).toISOString() };
    versions = [
      { ...version, is_current: false, edited_version_id: null },
      ...versions.filter(({ doc_version_id }) => !surplus.includes(doc_version_id)),
    ];
  }
  return versions;
}

test('autosaves stay bounded, and nothing else is ever thinned', () => {
  const save = fc.record({
    seconds: fc.constantFrom(2, 400, 4000, 100_000, 1_000_000),
    author: fc.constantFrom('a', 'b', 'c'),
    backup_type: fc.oneof(
      { weight: 9, arbitrary: fc.constant<BackupType>('autosave') },
      { weight: 1, arbitrary: fc.constantFrom<BackupType>('approved', 'conflict', 'manual', 'before_regeneration') },
    ),
  });
  const isAutosave = ({ backup_type }: { backup_type: BackupType }) => backup_type === 'autosave';
  fc.assert(
    fc.property(fc.array(save, { minLength: 200, maxLength: 400 }), (saves) => {
      const versions = afterSaves(saves);
      expect(versions.filter(isAutosave).length).toBeLessThanOrEqual(MOST_AUTOSAVES + 1);
      expect(versions.filter((version) => !isAutosave(version))).toHaveLength(
        saves.filter((one) => !isAutosave(one)).length,
      );
    }),
    { seed: 6, numRuns: 10 },
  );
});

test('an hour of typing leaves a version for every five minutes, and a colleague’s last one', () => {
  const typing = (author: string, length: number) =>
    Array.from({ length }, () => ({ seconds: 2, author, backup_type: 'autosave' as const }));
  const versions = afterSaves([...typing('colleague', 3), ...typing('me', 1790)]);
  expect(versions.filter(({ author }) => author === 'me')).toHaveLength(11 + 6);
  expect(versions.at(-1)).toMatchObject({ author: 'colleague', doc_version_id: 3 });
});
