import type { AssessmentType } from './assessment-types';
import type { Role } from './roles';

/** The `ai_resource_type` of a resource that the template does not ask for. */
export const OTHER_RESOURCE = 'other';

/** The types for which an entity's active DPA can stand in. */
export const CONTRACT_TYPES = ['dpa', 'transfer_contract'];

/** A DPA describes its processor. Where the entity is our customer, that is us and not a vendor. */
export function dpaDescribes(type: AssessmentType, roleTowardsEntity: Role): boolean {
  return (type === 'dpia_processor_only') === (roleTowardsEntity === 'Processor');
}
