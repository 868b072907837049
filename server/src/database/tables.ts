import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { DeliveryTables } from '../delivery/delivery-tables.ts';
import type { AttemptTables } from '../http/attempt-tables.ts';
import type { RateLimitTables } from '../http/rate-limit-tables.ts';
import type { ImportTables } from '../imports/import-tables.ts';
import type { InvoiceTables } from '../invoices/invoice-tables.ts';
import type { MailTables } from '../mail/mail-tables.ts';
import type { OrderTables } from '../orders/order-tables.ts';
import type { PartTables } from '../parts/part-tables.ts';
import type { PaymentTables } from '../payments/payment-tables.ts';
import type { RefundTables } from '../refunds/refund-tables.ts';
import type { ReviewTables } from '../reviews/review-tables.ts';
import type { SettingsTables } from '../settings/settings-tables.ts';
import type { StockTables } from '../stock/stock-tables.ts';
import type { TextTables } from '../texts/text-tables.ts';
import type { UserTables } from '../users/user-tables.ts';

export interface Tables
  extends AttemptTables,
    DeliveryTables,
    ImportTables,
    InvoiceTables,
    MailTables,
    OrderTables,
    PartTables,
    PaymentTables,
    RateLimitTables,
    RefundTables,
    ReviewTables,
    SettingsTables,
    StockTables,
    TextTables,
    UserTables {}

/** A connection or a transaction. Inside a transaction, using the outer connection hangs SQLite. */
export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
