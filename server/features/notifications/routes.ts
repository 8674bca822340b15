import { answerRoutes } from './answers/routes';
import { draftRoutes } from './drafts/routes';
import { mailRoutes } from './mail-routes';
import { queueRoutes } from './queue/routes';
import { recipientRoutes } from './recipients/routes';

export const notificationRoutes = {
  ...draftRoutes,
  ...recipientRoutes,
  ...queueRoutes,
  ...answerRoutes,
  ...mailRoutes,
};
