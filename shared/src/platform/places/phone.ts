import { isPossiblePhoneNumber, isSupportedCountry } from 'libphonenumber-js/min';
import { withoutInvisibles } from '../text/invisible.ts';

const EXTENSION = /\s*(?:ext\.?|x|#)\s*\d{1,6}$/i;
const DIALLED = /^\(?\+?[\p{Nd}\p{Pd}\s()./]+$/u;
/** The shortest and the longest numbers that there are, the latter with a prefix for calling abroad. */
const DIGITS = { min: 4, max: 18 };
/**
 * The length of a number without its area code. Local customers give these, and libphonenumber does not know
 * them.
 */
const LOCAL_DIGITS = 7;

/**
 * Why a form should not take this phone number. One without `+` must have a length that is possible in one of
 * the countries, if there are any. Whether its range is in use is not asked: that changes faster than a shop updates.
 */
export function phoneProblem(text: string, countries: string[]): string | undefined {
  const number = withoutInvisibles(text).normalize('NFKC').replace(EXTENSION, '');
  const digits = number.match(/\p{Nd}/gu)?.length ?? 0;
  if (!DIALLED.test(number) || digits < DIGITS.min || digits > DIGITS.max)
    return 'Enter a phone number, in digits';
  if (number.includes('+')) {
    return isPossiblePhoneNumber(number.slice(number.indexOf('+')))
      ? undefined
      : 'Check the number: it does not fit its country code';
  }
  const known = countries.filter((each) => isSupportedCountry(each));
  if (!known.length || digits === LOCAL_DIGITS || known.some((each) => isPossiblePhoneNumber(number, each)))
    return undefined;
  return 'Check the number, or start it with + and its country code';
}
