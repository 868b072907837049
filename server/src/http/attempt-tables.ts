export type AttemptKind = 'order' | 'refund' | 'payment' | 'stock' | 'part' | 'review' | 'import' | 'mail';

export interface AttemptTables {
  /** Each Idempotency-Key with which something was made. */
  attempts: {
    kind: AttemptKind;
    /** Where the key must be unique: in the order or part that the path names, or else in the caller's account. */
    scope: number;
    key: string;
    request_hash: string;
    actor_id: number | null;
    /** The row that was made. For a payment, an adjustment or a test mail, the order, part or user that got it. */
    made_id: number;
  };
}

export type AttemptRow = AttemptTables['attempts'];
