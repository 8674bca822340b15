export const QUEUE = 'proviso';

/** Where pg-boss keeps the jobs of every queue. */
export const BOSS_TABLES = ['pgboss.job', 'pgboss.archive'];
