import type { FastifyInstance } from 'fastify';
import { accountRoutes } from './features/account/routes';
import { actionItemRoutes } from './features/action-items/routes';
import { authenticateToken } from './features/api-tokens/authenticate-token';
import { apiTokenRoutes } from './features/api-tokens/routes';
import { createDocumentJob } from './features/assessment-documents/create-document';
import { assessmentDocumentRoutes } from './features/assessment-documents/routes';
import { signOffRoutes } from './features/assessment-documents/sign-off/routes';
import { assessmentRoutes } from './features/assessments/routes';
import { attachmentRoutes } from './features/attachments/routes';
import { auditRoutes } from './features/audit/routes';
import { companyFileRoutes } from './features/company-files/routes';
import { contactRoutes } from './features/contacts/routes';
import { correctionRoutes } from './features/corrections/routes';
import { dashboardRoutes } from './features/dashboard/routes';
import { analyseDpaJob } from './features/dpas/analyse-dpa';
import { dpaRoutes } from './features/dpas/routes';
import { entityRoutes } from './features/entities/routes';
import { entityListRoutes } from './features/entity-list/routes';
import { draftRopaJob } from './features/entity-ropa/draft-ropa';
import { entityRopaRoutes } from './features/entity-ropa/routes';
import { flagRoutes } from './features/flags/routes';
import { importRoutes } from './features/imports/routes';
import { breachListRoutes } from './features/incidents/breach-list-routes';
import { incidentRoutes } from './features/incidents/routes';
import { insightRoutes } from './features/insights/routes';
import { jobRoutes } from './features/jobs/routes';
import { eraseRemainsJob } from './features/leaving/erase-remains';
import { leavingFiles, leavingRoutes } from './features/leaving/routes';
import { signInRoutes } from './features/login/providers/routes';
import { loginRoutes } from './features/login/routes';
import { securityRoutes } from './features/login/security/routes';
import { authenticate } from './features/login/sessions';
import { twoFactorRoutes } from './features/login/two-factor/routes';
import { noteRoutes } from './features/notes/routes';
import { notificationRoutes } from './features/notifications/routes';
import { notificationLedger } from './features/notifications/sending/ledger';
import { readResourceJob } from './features/resources/read-resource';
import { resourceRoutes } from './features/resources/routes';
import { reviewRoutes } from './features/reviews/routes';
import { ropaRoutes } from './features/ropa/routes';
import { runRoutes } from './features/runs/routes';
import { sampleRoutes } from './features/samples/routes';
import { searchRoutes } from './features/search/routes';
import { suggestionRoutes } from './features/suggestions/routes';
import { transferRoutes } from './features/transfers/routes';
import { uploadRoutes } from './features/uploads/routes';
import { userRoutes } from './features/users/routes';
import { createServer } from './platform/http/create-server';
import type { Authenticate } from './platform/http/handlers';
import type { Services } from './platform/services';

export function createApp(services: Services): Promise<FastifyInstance> {
  const routes = {
    ...loginRoutes,
    ...signInRoutes,
    ...twoFactorRoutes,
    ...securityRoutes,
    ...accountRoutes,
    ...userRoutes,
    ...companyFileRoutes,
    ...auditRoutes,
    ...apiTokenRoutes,
    ...jobRoutes,
    ...leavingRoutes,
    ...assessmentRoutes,
    ...resourceRoutes,
    ...suggestionRoutes,
    ...assessmentDocumentRoutes,
    ...signOffRoutes,
    ...uploadRoutes,
    ...entityListRoutes,
    ...entityRoutes,
    ...entityRopaRoutes,
    ...contactRoutes,
    ...noteRoutes,
    ...notificationRoutes,
    ...attachmentRoutes,
    ...insightRoutes,
    ...dashboardRoutes,
    ...sampleRoutes,
    ...actionItemRoutes,
    ...breachListRoutes,
    ...incidentRoutes,
    ...flagRoutes,
    ...dpaRoutes,
    ...runRoutes,
    ...searchRoutes,
    ...correctionRoutes,
    ...importRoutes,
    ...ropaRoutes,
    ...transferRoutes,
    ...reviewRoutes,
  };
  const identify: Authenticate = async (token) =>
    (await authenticateToken(services.db, token)) ?? authenticate(services.db, token);
  return createServer(services, routes, identify, leavingFiles);
}

export function startJobs(services: Services): Promise<void> {
  services.dispatcher.start(notificationLedger(services));
  // A second job for each thread keeps it busy while the first is being saved. A model could not keep up with that.
  const concurrency = services.workers.size * (services.model ? 1 : 2);
  return services.jobs.start(
    {
      'analyse-dpa': analyseDpaJob(services),
      'create-document': createDocumentJob(services),
      'erase-remains': eraseRemainsJob(services),
      'draft-ropa': draftRopaJob(services),
      'read-resource': readResourceJob(services),
    },
    concurrency,
  );
}
