import { formatCount } from '../../platform/locale/locale.ts';
import { countryName } from '../../platform/places/countries.ts';
import type { ParcelLine } from './delivery-offers.ts';
import { canCarry, deliveryMethodsTo, isBarred, weightLimit, weightOf } from './delivery-offers.ts';
import type { DeliveryProblem } from './delivery-schemas.ts';
import type { DeliveryMethod, DeliverySettings } from './delivery-settings.ts';
export interface NamedLine extends ParcelLine {
  partId: string;
  name: string;
}

const AND = new Intl.ListFormat('en');

function namesOf(lines: NamedLine[]): string {
  return AND.format(lines.map(({ name }) => name));
}

function kilograms(grams: number): string {
  return `${formatCount(grams / 1000)} kg`;
}

function cannotDeliver(message: string, causes: NamedLine[]): DeliveryProblem {
  return { code: 'cannot_deliver', message, partIds: causes.map(({ partId }) => partId) };
}

/** Says why none of these methods can carry the lines. `way` names them, as in "by Post". */
function obstacleOf(methods: DeliveryMethod[], lines: NamedLine[], way: string): DeliveryProblem {
  const barred = lines.filter((line) => methods.every((method) => isBarred(method, line)));
  if (barred.length) return cannotDeliver(`${namesOf(barred)} cannot be sent ${way}.`, barred);

  const limit = Math.max(...methods.map(weightLimit));
  if (weightOf(lines) > limit) {
    const heaviest = lines.reduce((a, b) => (weightOf([b]) > weightOf([a]) ? b : a));
    const alone = lines.filter((line) => weightOf([line]) > limit);
    const causes = alone.length ? alone : [heaviest];
    return cannotDeliver(
      `At ${kilograms(weightOf(lines))} this is too heavy to send ${way}, where the most is ${kilograms(limit)}. ${namesOf(causes)} ${causes.length > 1 ? 'weigh' : 'weighs'} ${kilograms(weightOf(causes))}.`,
      causes,
    );
  }
  // Only several methods get here, when each is stopped by something else.
  const each = methods.map((method) => obstacleOf([method], lines, `by ${method.name}`));
  const causes = lines.filter(({ partId }) => each.some(({ partIds }) => partIds.includes(partId)));
  return cannotDeliver(each.map(({ message }) => message).join(' '), causes);
}

/** Why the lines cannot be sent to a country by one method or, without `methodId`, by any. Undefined if they can. */
export function deliveryProblem(
  settings: DeliverySettings,
  lines: NamedLine[],
  country: string,
  methodId?: string,
): DeliveryProblem | undefined {
  const methods = deliveryMethodsTo(settings, country).filter(({ id }) => !methodId || id === methodId);
  const [first] = methods;
  const where = country ? ` to ${countryName(country)}` : '';
  if (!first) {
    const message = methodId
      ? `That delivery method is not offered${where}.`
      : `The shop does not deliver${where}.`;
    return { code: 'no_such_delivery', message, partIds: [] };
  }
  if (methods.some((method) => canCarry(method, lines))) return undefined;
  return obstacleOf(methods, lines, methodId ? `by ${first.name}` : where.trim());
}
