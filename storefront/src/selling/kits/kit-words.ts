import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { PlannedLine, Problem } from './plan-kit.ts';

export function nameOf({ part, line }: Pick<PlannedLine, 'part' | 'line'>): string {
  return part?.name ?? (line.missing || 'A part');
}

function describeShortage({ part, wanted, held }: PlannedLine): string {
  const left = (part?.sellable.max ?? 0) - held;
  if (left <= 0) return 'Your basket holds all that can be ordered';
  return `Only ${formatCount(left)} of the ${formatCount(wanted)} can be ${held > 0 ? 'added' : 'ordered'}`;
}

const PROBLEMS: Record<Problem, (line: PlannedLine) => string> = {
  gone: () => 'No longer sold',
  soldOut: () => 'Sold out',
  basketFull: () => `A basket holds at most ${LIMITS.orderLines} different parts`,
  short: describeShortage,
  raised: ({ part, wanted }) =>
    `The kit needs ${formatCount(wanted)}, and the smallest order is ${formatCount(part?.sellable.min ?? 0)}`,
};

export function describeProblem(planned: PlannedLine): string {
  return planned.problem ? PROBLEMS[planned.problem](planned) : '';
}

/** The lines of which the rider gets less than the kit has, through no choice of hers. */
export function lackingLines(lines: PlannedLine[]): PlannedLine[] {
  return lines.filter(({ isLeftOut, adding, wanted }) => !isLeftOut && adding < wanted);
}

export function countParts(lines: PlannedLine[]): string {
  const count = lines.filter(({ adding }) => adding > 0).length;
  const all = counted(lines.length, 'part');
  return count < lines.length ? `${count} of the ${all}` : all;
}

/** Each line that goes into the basket otherwise than the kit has it. */
export function describeExceptions(lines: PlannedLine[]): string[] {
  return lines.flatMap((planned) => {
    const { isLeftOut, problem, adding } = planned;
    if (isLeftOut) return `${nameOf(planned)}: left out.`;
    if (!problem) return [];
    return `${nameOf(planned)}: ${adding > 0 ? formatCount(adding) : 'not'} added. ${describeProblem(planned)}.`;
  });
}

/** True for a part that is listed for other bikes alone. */
export function isUnlisted({ part }: PlannedLine): boolean {
  return part?.fit?.state === 'notListed' && !part.fit.needsYear;
}
