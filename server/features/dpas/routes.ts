import type { dpaCalls } from '#contract/dpas';
import { write } from '#server/platform/database/write';
import { found, Refusal } from '#server/platform/errors';
import type { Handlers } from '#server/platform/http/handlers';
import { getAnalysis } from './get-analysis';
import { markReviewed } from './mark-reviewed';
import { findDocument, getDpa, pageWords } from './store';

export const dpaRoutes: Handlers<typeof dpaCalls> = {
  '/api/entity/get_dpa_analysis': ({ db, actor }, ids) => getAnalysis(db, actor.accountId, ids),

  async '/api/entity/mark_dpa_reviewed'({ db, actor }, { dpa_id, reviewed }) {
    await write(db, actor.accountId, async (tx) =>
      markReviewed(tx, actor, await getDpa(tx, actor.accountId, dpa_id), reviewed),
    );
    return { status: 'updated' };
  },

  async '/api/get_dpa_file_link'({ db, actor, links }, { dpa_id }) {
    const dpa = await getDpa(db, actor.accountId, dpa_id);
    return { url: links.create(dpa.file_id), dpa_file_name: dpa.file_name };
  },

  async '/api/get_dpa_text'({ db, actor }, { dpa_id, text_id }) {
    const dpa = await getDpa(db, actor.accountId, dpa_id);
    const document = await findDocument(db, dpa, text_id ?? dpa.file_id);
    if (!document && !text_id) throw new Refusal(409, 'This file has not been read, so there is no text to show.');
    return found(document, 'text');
  },

  async '/api/get_dpa_page_words'({ db, actor }, { dpa_id, page }) {
    return { words: await pageWords(db, await getDpa(db, actor.accountId, dpa_id), page) };
  },
};
