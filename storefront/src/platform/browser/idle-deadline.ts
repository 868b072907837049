/**
 * For every `client:idle`. Chromium can withhold idle time until it next draws the page, so an island without a
 * deadline may stay dead until the visitor scrolls.
 */
export const IDLE_DEADLINE = { timeout: 500 };
