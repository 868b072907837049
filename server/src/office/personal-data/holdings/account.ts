import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import { NO_SECOND_FACTOR, searchColumns } from '../../../people/users/users.ts';
import { isAmong } from '../../../platform/database/bulk.ts';
import { digestOf } from '../../../platform/digest.ts';
import { NO_TERMS } from '../../../selling/trade/set-terms.ts';
import { deleting, type Holding, keeping, OF_ACCOUNT } from '../holding.ts';
import { isHerAttempt } from '../traces.ts';
import { anAddress, ERASED_NAME, json, money, yesNo } from './values.ts';

export const ACCOUNT_HOLDINGS: Holding[] = [
  keeping('users', {
    rows: ({ accountIds }, db) => isAmong(db, 'id', accountIds),
    label: 'Account',
    part: 'account',
    personal: {
      name: ERASED_NAME,
      email: () => `${randomBytes(6).toString('hex')}@erased.invalid`,
      email_status: 'released',
      phone: '',
      blocked: 0,
      company: '',
      vat_number: '',
      billing_address: null,
      trade: NO_TERMS.trade,
      credit_limit: NO_TERMS.credit_limit,
      account_stopped: 0,
      erasure_asked_at: null,
    },
    secret: {
      kind: 'erased',
      password_hash: null,
      ...NO_SECOND_FACTOR,
      firebase_id: null,
      imported: 0,
      price_group_id: NO_TERMS.price_group_id,
      vat_checked: NO_TERMS.vat_checked,
      ...searchColumns({ name: ERASED_NAME, email: '' }),
    },
    plain: ['role', 'terms_days', 'created_at'],
    adds: {
      shape: { secondFactor: z.boolean() },
      read: ({ totp_secret }) => ({ secondFactor: totp_secret !== null }),
    },
    as: {
      blocked: yesNo,
      trade: yesNo,
      account_stopped: yesNo,
      credit_limit: money,
      billing_address: anAddress,
    },
  }),
  keeping('changes', {
    // The log names an account only by its id.
    rows: OF_ACCOUNT,
    part: 'accountChanges',
    plain: ['kind', 'summary', 'created_at'],
    internal: ['subject', 'search_text'],
  }),
  deleting('tokens', { rows: OF_ACCOUNT, secret: ['hash', 'kind', 'expires_at'] }),
  deleting('addresses', {
    rows: OF_ACCOUNT,
    label: 'Saved address',
    part: 'savedAddresses',
    personal: ['address'],
    as: { address: anAddress },
  }),
  deleting('garage_bikes', {
    rows: OF_ACCOUNT,
    label: 'Bikes',
    part: 'bikes',
    personal: ['make', 'model', 'year'],
    secret: ['model_key'],
  }),
  deleting('saved_lists', {
    rows: OF_ACCOUNT,
    label: 'Saved lists',
    part: 'savedLists',
    personal: ['name', 'lines', 'saved_at'],
    as: {
      lines: json(
        z.array(z.object({ partId: z.number(), quantity: z.number(), name: z.string(), sku: z.string() })),
      ),
    },
  }),
  deleting('trade_applications', {
    rows: OF_ACCOUNT,
    label: 'Trade application',
    part: 'tradeApplications',
    personal: [
      'status',
      'company',
      'phone',
      'vat_number',
      'billing_address',
      'message',
      'reason',
      'created_at',
    ],
    as: { billing_address: anAddress },
  }),
  deleting('customer_notes', {
    rows: OF_ACCOUNT,
    label: "The team's notes",
    part: 'teamNotes',
    personal: ['text', 'created_at'],
    isLeftOut: (_, { byTeam }) => !byTeam,
  }),
  deleting('statement_mails', { rows: OF_ACCOUNT, part: 'statementsMailed', personal: ['kind', 'day'] }),
  keeping('account_payments', {
    rows: OF_ACCOUNT,
    label: 'Payments on account',
    part: 'accountPayments',
    personal: { reference: '' },
    plain: ['amount', 'tender', 'day', 'created_at'],
    as: { amount: money },
  }),
  keeping('account_items', {
    rows: OF_ACCOUNT,
    part: 'accountEntries',
    plain: ['order_id', 'due_on', 'total', 'open'],
    as: { total: money, open: money },
  }),
  deleting('attempts', {
    rows: (person, db) => sql`${isAmong(db, 'key', person.attemptKeys)} and ${isHerAttempt(person, db)}`,
    secret: ['kind', 'key', 'request_hash'],
  }),
  deleting('rate_limits', {
    // A key ends in the digest of what it counts.
    rows: ({ email }) => sql`key like ${`%:${digestOf(email ?? '')}`}`,
    secret: ['key', 'resets_at'],
  }),
];
