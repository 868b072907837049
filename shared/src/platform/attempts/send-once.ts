import { ApiError, isRefusal } from '../api/client.ts';
import { randomId } from '../api/random-id.ts';
import {
  type Attempt,
  type CheckedAttempt,
  checkAttempt,
  forgetAttempt,
  rememberAttempt,
  unansweredAttempts,
} from './unanswered.ts';

/** An earlier try worked and this one differs from it, so it was not carried out. Sent again, it will be. */
export class EarlierTryError extends ApiError {
  readonly earlier: CheckedAttempt;

  constructor(
    earlier: CheckedAttempt,
    message = 'Your earlier try went through after all, so this one was held back. Send it again if you want both.',
  ) {
    super(409, 'earlier_try', message);
    this.earlier = earlier;
  }
}

export interface Sent<Answer> {
  answer: Answer;
  /** The earlier try, if that had already done the work. */
  earlier?: CheckedAttempt;
}

/** `call` makes the request, with the headers that it is given. */
export type SendOnce = <Answer>(
  subjects: string[],
  call: (headers: Record<string, string>) => Promise<Answer>,
) => Promise<Sent<Answer>>;

/** The message for a success, with a remark added if an earlier try had already done the work. */
export function successMessage(message: string, { earlier }: Pick<Sent<unknown>, 'earlier'>): string {
  return earlier ? `${message}. Your earlier try had gone through, so nothing was done twice.` : message;
}

/**
 * Keeps the attempt so that the user can be told of it, but stops treating the form's next request as its
 * retry.
 */
export function setAside(attempt: Attempt): void {
  rememberAttempt({ ...attempt, subjects: [] });
}

async function earlierTry(
  form: string,
  subjects: string[],
  own?: Attempt,
): Promise<CheckedAttempt | undefined> {
  const related = unansweredAttempts(form).filter(
    (attempt) => attempt.key !== own?.key && attempt.subjects.some((subject) => subjects.includes(subject)),
  );
  const checked = await Promise.all((own ? [own, ...related] : related).map(checkAttempt));
  return checked.find(({ state }) => state === 'done') ?? checked.find(({ state }) => state === 'open');
}

async function explainReusedKey(attempt: Attempt): Promise<Error> {
  const earlier = await checkAttempt(attempt);
  if (earlier.state === 'done') return new EarlierTryError(earlier);
  return new ApiError(409, 'under_way', 'Your earlier try is still under way. Look again in a minute.');
}

/**
 * Returns the function with which one open form sends its requests. A request keeps its Idempotency-Key until
 * an answer has come, so a retry cannot act twice, whatever was edited meanwhile. The next request gets a new
 * key.
 */
export function onceSender(form: string): SendOnce {
  // The form remembers its own attempt, because another tab may remove it from storage while this one can still
  // retry.
  let own: Attempt | undefined;

  return async (subjects, call) => {
    const earlier = await earlierTry(form, subjects, own);
    const attempt: Attempt = {
      key: earlier?.key ?? randomId(),
      form,
      subjects: [...new Set([...(earlier?.subjects ?? []), ...subjects])],
      sentAt: Date.now(),
    };
    const settle = (keep: (settled: Attempt) => void): void => {
      own = undefined;
      keep(attempt);
    };
    own = attempt;
    rememberAttempt(attempt);
    try {
      const answer = await call({ 'Idempotency-Key': attempt.key });
      settle(forgetAttempt);
      return { answer, earlier: earlier?.state === 'done' ? earlier : undefined };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A refusal of a retry, such as for an expired sign-in, says nothing of the earlier try.
      if (!earlier && isRefusal(error)) settle(forgetAttempt);
      if (error.code !== 'key_reused') throw error;
      const explained = await explainReusedKey(earlier ?? attempt);
      if (explained instanceof EarlierTryError) settle(setAside);
      throw explained;
    }
  };
}
