import { SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { StatementPeriod } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { statementFileName } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { pdfFile } from '../../catalogue/images/letterhead.ts';
import { sellerLines } from '../../people/seller/seller-lines.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import type { MailFile } from '../../platform/mail/attachments.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { billingAddressOf, rememberedAddress } from '../orders/addresses.ts';
import { accountDocuments } from './account-documents.ts';
import type { StatementPaper } from './draw-statement.ts';
import { statementIn } from './read-statement.ts';

declare module '../../platform/mail/attachments.ts' {
  interface Attachments {
    /** It is kept whole, so that the file agrees with the mail's words however late the mail goes out. */
    statement: { statement: StatementPaper };
  }
}

/** The account's own. Without one, that of her last invoice or, if she collected that order, the last that she had one sent to. */
async function postalAddress(db: Database, user: UserRow): Promise<string[]> {
  const own = billingAddressOf(user);
  if (own) return addressLines({ ...own, name: '' });
  const last = await accountDocuments(db, user.id)
    .select('invoices.content')
    .orderBy('invoice_id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const invoiced = last ? (JSON.parse(last.content) as Invoice).buyer.address : [];
  if (invoiced.length) return invoiced;
  const remembered = await rememberedAddress(db, user.id);
  return remembered ? addressLines({ ...remembered, name: '' }) : [];
}

export async function statementPaper(
  trx: Transaction,
  user: UserRow,
  period: StatementPeriod,
): Promise<StatementPaper> {
  const settings = await readShopSettings(trx, { ...SELLER_SETTINGS, ...BRAND_SETTINGS });

  const party = (...lines: string[]): string[] => [...new Set(lines)].filter(Boolean);
  return {
    ...(await statementIn(trx, user, period)),
    seller: party(sellerName(settings), ...sellerLines(settings.seller)),
    buyer: party(
      user.company,
      user.name,
      ...(await postalAddress(trx, user)),
      user.vat_number && `Tax number ${user.vat_number}`,
      user.email,
    ),
  };
}

export function statementPdf(
  shop: Shop,
  statement: StatementPaper,
  stopping: AbortSignal,
): Promise<MailFile> {
  return pdfFile(shop, statementFileName(statement), { statement }, stopping);
}
