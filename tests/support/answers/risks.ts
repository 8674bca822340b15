import { HARMS } from '#server/features/assessments/templates/library/harms';
import { MEASURES } from '#server/features/assessments/templates/library/measures';
import { about, picked, type Script } from './script';

interface RiskScript {
  cause: string;
  harm: string;
  /** Likelihood and severity. */
  before: [number, number];
  after: [number, number];
  measures: Record<string, [owner: string, date: string]>;
}

const rating = ([likelihood, severity]: [number, number]) => ({ likelihood, severity });

/** By the ids of the library's harms and measures. */
export function risks(byHarm: Record<string, RiskScript>): Script {
  const rounds = Object.entries(byHarm).map(([harm, risk]) =>
    about(harm, {
      risk_cause: risk.cause,
      risk_harm: risk.harm,
      risk_inherent: rating(risk.before),
      risk_residual: rating(risk.after),
      risk_measures: picked(MEASURES, ...Object.keys(risk.measures)),
      ...Object.assign(
        {},
        ...Object.entries(risk.measures).map(([id, [measure_owner, measure_date]]) =>
          about(id, { measure_owner, measure_date }),
        ),
      ),
    }),
  );
  return Object.assign({ risks: picked(HARMS, ...Object.keys(byHarm)) }, ...rounds);
}
