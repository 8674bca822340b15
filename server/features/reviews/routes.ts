import type { reviewCalls } from '#contract/reviews';
import { write } from '#server/platform/database/write';
import { exportDocument } from '#server/platform/documents/export-document';
import type { Handlers } from '#server/platform/http/handlers';
import { changeWording } from './change-wording';
import { describeReview } from './describe-review';
import { gatherReview } from './gather-review';
import { listWordings } from './store';

export const reviewRoutes: Handlers<typeof reviewCalls> = {
  async '/api/entity/export_review'({ db, actor }, { format, ...ids }) {
    const review = await gatherReview(db, actor.accountId, ids);
    return exportDocument(describeReview(review), `DPA review - ${review.recipient}`, format);
  },

  async '/api/account/review_wording_get'({ db, actor }) {
    return { wordings: await listWordings(db, actor.accountId) };
  },

  async '/api/account/review_wording_update'({ db, actor }, { update_data, ...change }) {
    await write(db, actor.accountId, (tx) => changeWording(tx, actor, change, update_data));
    return { status: 'updated' };
  },

  async '/api/account/review_wording_reset'({ db, actor }, change) {
    await write(db, actor.accountId, (tx) => changeWording(tx, actor, change));
    return { status: 'updated' };
  },
};
