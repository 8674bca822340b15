import type { BreachEntity } from '#contract/breach-list';
import type { Outcome } from '#contract/incident-duties';
import type { IncidentFields } from '#contract/incidents';
import type { NoticeKind, Party } from '#contract/rules/incident-parts';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

type Switch = 'controller_eu' | 'controller_uk';

/** A closed incident is judged by the contracts of its day, whatever replaces them. Null while it is open. */
type KeptTerms = Json<Pick<BreachEntity, 'term' | 'source'>> | null;

interface OfIncident {
  account_id: string;
  incident_id: string;
}

export interface IncidentTables {
  incidents: AccountRecord &
    Omit<IncidentFields, Switch> &
    Record<Switch, Bit> & {
      /** Whoever becomes a customer later is then named as left out. */
      affects_all: Bit;
      outcomes: Json<Partial<Record<Party, Outcome>>>;
      source_terms: KeptTerms;
      closed_at: string | null;
    };
  incident_customers: OfIncident & { entity_id: string; outcome: Json<Outcome> | null; terms: KeptTerms };
  incident_notices: OfIncident & {
    notification_id: string;
    kind: NoticeKind;
    /**
     * The blanks as Proviso last filled them in, to tell them from what a person has typed. Null for a notice that was
     * written under Notifications.
     */
    filled_in: Json<Record<string, string>> | null;
  };
}
