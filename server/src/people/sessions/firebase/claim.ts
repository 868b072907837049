/** What a checked Firebase ID token says about its bearer. */
export interface Claim {
  /** `project/uid`, because a uid means nothing in another project. */
  id: string;
  projectId: string;
  email: string;
  verified: boolean;
  name: string | undefined;
  /** When the person last gave a password or chose a Google account, in seconds. A refresh keeps it. */
  signedInAt: number;
}

/** Gives undefined for a token that is forged, expired or meant for another project. */
export type VerifyToken = (idToken: string) => Promise<Claim | undefined>;

declare module '../../../platform/shop.ts' {
  interface Shop {
    /** Undefined while the shop has built-in accounts. */
    firebase: VerifyToken | undefined;
  }
}
