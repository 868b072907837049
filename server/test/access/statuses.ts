/** `customer` is the one whom a request concerns, and `other` is another customer. */
export const CALLERS = ['visitor', 'customer', 'other', 'staff', 'manager', 'admin'];

// What each caller gets, in that order. These are written out, and not derived from the table of permissions, so
// that a mistake in that table fails a test.
export const EVERYONE = [200, 200, 200, 200, 200, 200];
export const SIGNED_IN = [401, 200, 200, 200, 200, 200];
export const OWNER_OR_TEAM = [401, 200, 403, 200, 200, 200];
export const TEAM = [401, 403, 403, 200, 200, 200];
export const MANAGER_OR_ADMIN = [401, 403, 403, 403, 200, 200];
export const ADMIN_ONLY = [401, 403, 403, 403, 403, 200];

/** For a request that is refused for another reason: the callers who are let in get `status` instead of 200. */
export const thenRefused = (statuses, status) => statuses.map((each) => (each === 200 ? status : each));
