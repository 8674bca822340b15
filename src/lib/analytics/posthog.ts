import { posthog, type CaptureResult, type PostHog } from 'posthog-js/dist/module.slim.no-external';
import type { Installation } from '#contract/installation';

const OURS = ['method', 'reason', 'duration_seconds'];
const OF_ERRORS = ['source', 'error_class', 'category', 'call', 'status', 'code', 'error_name', 'location'];
const OF_IDENTITY = ['token', 'distinct_id', '$anon_distinct_id', '$is_identified', '$process_person_profile'];
const OF_VISIT = ['$insert_id', '$session_id', '$window_id', '$pageview_id', '$lib', '$lib_version'];
const OF_DEVICE = ['$browser', '$browser_version', '$os', '$device_type', '$viewport_width', '$viewport_height'];
const ALLOWED = new Set([...OURS, ...OF_ERRORS, ...OF_IDENTITY, ...OF_VISIT, ...OF_DEVICE]);
/** `track` overwrites these. In an event that the library makes by itself, they hold the real address. */
const ROUTE = ['$pathname', '$current_url'];

/**
 * The library adds the title, the referrer, and the first and last address under many names, and gains more with
 * each version. So this lists what may leave, where `property_denylist` would list what may not.
 */
function keepAllowed({ uuid, event, timestamp, properties }: CaptureResult): CaptureResult {
  const isTracked = !event.startsWith('$') || event === '$pageview' || event === '$pageleave';
  const kept = Object.entries(properties).filter(([name]) => ALLOWED.has(name) || (isTracked && ROUTE.includes(name)));
  return { uuid, event, timestamp, properties: { ...Object.fromEntries(kept), $geoip_disable: true } };
}

/** Rate limits, batching, retries and session lengths are the library's defaults. */
export function startPostHog({ key, host }: NonNullable<Installation['analytics']>): PostHog {
  return posthog.init(key, {
    api_host: host,
    autocapture: false,
    capture_pageview: false,
    capture_pageleave: false,
    disable_session_recording: true,
    mask_all_text: true,
    mask_all_element_attributes: true,
    // Nothing that PostHog answers can switch a feature on.
    advanced_disable_flags: true,
    disable_external_dependency_loading: true,
    disable_capture_url_hashes: true,
    save_referrer: false,
    save_campaign_params: false,
    cross_subdomain_cookie: false,
    respect_dnt: true,
    before_send: (event) => event && keepAllowed(event),
  });
}
