import { usualPeriods } from '../../platform/calendar/usual-periods.ts';
import type { StatementPeriod } from './statement-schemas.ts';

export const OTHER_DATES = 'Other dates';

/** The periods that a statement's screen offers, by name. The first leaves the choice to the server. */
export function periodChoices(today: string): Record<string, StatementPeriod> {
  return { 'Since last month': {}, ...usualPeriods(new Date(today), 'UTC') };
}

/** Why a period that is being typed cannot be asked for. A date input gives years such as 0002 along the way. */
export function periodProblem({ from = '', to = '' }: StatementPeriod): string | undefined {
  if ([from, to].some((day) => !/^2\d{3}-/.test(day))) return 'Enter both dates';
  return to < from ? 'This is before the first day' : undefined;
}
