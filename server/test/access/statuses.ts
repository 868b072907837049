export const EVERYONE = [200, 200, 200, 200];
export const SIGNED_IN = [401, 200, 200, 200];
export const OWNER_OR_ADMIN = [401, 200, 403, 200];
export const ADMIN_ONLY = [401, 403, 403, 200];
