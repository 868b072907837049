import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import type { Question } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { OperatorError } from '../../../platform/config/operator-error.ts';

/** The whole file is refused. The message says why, and what to do. */
export class Unreadable extends OperatorError {}

/** Reading cannot go on without an answer. */
export class Unanswered extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(question.message);
    this.question = question;
  }
}

/** More rows than this cannot be within the limit, wherever the header is. */
export const MOST_ROWS: number = IMPORT_LIMITS.rows + IMPORT_LIMITS.headerRow;

export function noRows(): Unreadable {
  return new Unreadable('The file has column names, but no rows below them.');
}

export function tooManyRows(): Unreadable {
  const limit = IMPORT_LIMITS.rows.toLocaleString('en');
  return new Unreadable(`The file has more than ${limit} rows. Split it into smaller files.`);
}

export function tooManyColumns(): Unreadable {
  return new Unreadable(`The file has more than ${IMPORT_LIMITS.columns} columns. Remove those not needed.`);
}
