/** The `ai_resource_type` of a resource that the template does not ask for. */
export const OTHER_RESOURCE = 'other';
