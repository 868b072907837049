import { TAX_BASES, type TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import { CURRENCIES } from '@motorcycle-parts/shared/platform/money/currencies';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';

const PRICE =
  /pric(e|ing)|preis|prix|precio|prezzo|preco|prijs|\bpris\b|\b(cena|hinta|fiyat|pret)\b|harga|цена|価格|\p{Sc}|^(usd|eur|gbp|now)$/u;
const RETAIL =
  /retail|\b(msrp|rrp|srp|uvp|vk|pvp|list|sell|selling|regular|jual|vente|venta|public|detaliczna|prodejni)\b|listprice|listenpreis|verkauf|verkoop|розни/;
const COST =
  /\bcosts?\b|costprice|unitcost|dealer|wholesale|purchas|supplier|einkauf|handler|inkoop|velkoobchod|\b(reseller|revendeur|rivenditore|distribuidor|mayorista|acquisto|custo|dlr|trade|jobber|distributor|net|nett|buy|buying|imp|import|landed|fob|your|ek|hek|beli|modal|grosir|achat|cout|coste|costo|compra|zakupu|hurtowa|nakupni)\b|закуп|опт/;
const OFFER =
  /\b(sale|special|offer|promo|discount|discounted|old|was|previous|compare|map|min|total|shipping)\b/;
const NOT_AN_AMOUNT =
  /\b(date|code|group|currency|name|no|number|pack|qty|quantity|weight|stock|sku|ref|type|display|status|enabled|impact|id)\b|%/;
/** India's maximum retail price, which is printed on the box and which shops sell below. */
const MAXIMUM = /\bmrp\b|\bmax(imum)? retail/;
const SELLING = /\b(sell|selling|our|shop|store|web|online|vk|jual|vente|venta)\b|verkauf|verkoop/;

const TAX =
  '(?:vat|tax(?:es)?|gst|mwst|ust|steuern?|btw|tva|iva|tasse|imp|impuestos?|impostos?|podat\\w+|moms|mva|dph|alv|kdv|ppn|ндс)(?!\\p{L})';
const beside = (before: string, after: string, alone: string): RegExp =>
  new RegExp(
    `(?<!\\p{L})(?:(?:${before})[\\s\\d.,%-]*(?:of |sales )?${TAX}|${TAX}[\\s.-]*(?:${after})(?!\\p{L})|${alone})`,
    'u',
  );
const WITHOUT_TAX = beside(
  'exc?l?|exclud\\w+|exclusi\\w+|exkl\\w*|ekskl|without|w/o|before|less|pre|plus|\\+|ohne|o(?=\\.)|zzgl|hors|sin|senza|sem|bez|без|not includ\\w+',
  'exc?l?|exclu\\w+|escl|esclus[aeo]|extra|not included|no incluido|haric',
  `\\+ ?${TAX}`,
);
const WITH_TAX = beside(
  'incl?|includ\\w+|inclusi\\w+|inkl\\w*|with|mit|con|com|met|s|z|vc|с',
  'incl?|inclu\\w+|compres[ao]|dahil',
  'ttc\\b',
);

export type PriceKind = 'retail' | 'plain' | 'maximum' | 'offer' | 'cost';

function wordsOf(header: string): string {
  return fold(header.replace(/([a-z])([A-Z])/g, '$1 $2'))
    .replace('mw st', 'mwst')
    .replaceAll('_', ' ')
    .replace(/\b(\w)\.(?=\w\b)/g, '$1');
}

function taxesIn(words: string): TaxBasis[] {
  const rest = words.replace(WITHOUT_TAX, '');
  const stated = TAX_BASES.filter((basis) => (basis === 'with-tax' ? WITH_TAX.test(rest) : rest !== words));
  if (stated.length > 0) return stated;
  return TAX_BASES.filter((basis) => (basis === 'with-tax' ? /\bbrutto/ : /\b(netto|ht\b)/).test(words));
}

export function isAboutPrices(remark: string): boolean {
  const words = wordsOf(remark).replace(/\p{Sc}/gu, '');
  return PRICE.test(words) || /\b(amounts|rrps?|msrps?|uvp)\b/.test(words);
}

/** True for a remark that says of anything that it is with or without tax. */
export function speaksOfTax(remark: string): boolean {
  return taxesIn(wordsOf(remark)).length > 0;
}

/** What the remarks around a list say about the tax in a column's prices, if they agree. */
export function taxStatedIn(remarks: string[], header: string): TaxBasis | undefined {
  // "Trade prices exclude VAT" does not speak for the RRP beside them.
  const applies = (words: string): boolean =>
    priceKind(header) !== 'retail' || !COST.test(words) || /\balle?\b/.test(words);
  const [basis, other] = new Set(remarks.filter(isAboutPrices).map(wordsOf).filter(applies).flatMap(taxesIn));
  return other ? undefined : basis;
}

/** Tells whether a column's name says that its prices include tax. Here a bare "net" or "gross" is enough. */
export function taxOfHeader(header: string): TaxBasis | undefined {
  const words = wordsOf(header);
  const [stated] = taxesIn(words);
  if (stated) return stated;
  if (/\bnet[to]?\b|\b(exc?l?|exkl)\W*$/.test(words)) return 'without-tax';
  return /\bgross\b|\b(incl?|inkl)\W*$/.test(words) ? 'with-tax' : undefined;
}

/** A currency's code or sign in a column's name. */
export function currencyIn(header: string): string | undefined {
  return header
    .match(/\p{Sc}|(?<![A-Z])[A-Z]{3}(?![A-Z])/gu)
    ?.find((unit) => !unit[1] || CURRENCIES.includes(unit));
}

/** What this shop charges, as opposed to what a maker recommends. */
export function isSellingPrice(header: string): boolean {
  return SELLING.test(wordsOf(header));
}

export function priceKind(header: string): PriceKind | undefined {
  const words = wordsOf(header).replace(WITHOUT_TAX, '').replace(WITH_TAX, '');
  if (words.length > 50 || /\d[.,]\d|\p{Sc}\s*\d/u.test(words) || NOT_AN_AMOUNT.test(words)) return undefined;
  if (MAXIMUM.test(words)) return 'maximum';
  const isPrice = PRICE.test(words);
  const isAlone = !/\s/.test(words.replace(/\(.*\)/, '').trim());
  if (COST.test(words)) {
    return isPrice || /cost/.test(words) || (isAlone && !/supplier/.test(words)) ? 'cost' : undefined;
  }
  if (OFFER.test(words)) return isPrice ? 'offer' : undefined;
  if (RETAIL.test(words) && (isPrice || isAlone || /retail|msrp|rrp|uvp|\bvk\b/.test(words))) return 'retail';
  return isPrice ? 'plain' : undefined;
}

/** True for what the shop pays for one piece. A bare "net" may only mean without tax, and a total is no such cost. */
export function isUnitCost(header: string): boolean {
  const words = wordsOf(header);
  return priceKind(header) === 'cost' && COST.test(words.replace(/\bnett?\b/, '')) && !OFFER.test(words);
}

const REDUCED =
  /^(sale|special|offer|promo|promotion|promotional|discounted|reduced|clearance)( ?price)?$|^(on sale|discount) price$|^price (on )?sale$|^(angebots|aktions|sonder)preis$|^(prix promo|precio (de )?oferta|precio rebajado|prezzo scontato|actieprijs|cena promocyjna)$/;
const FORMER =
  /^(was|compare( ?at)?)( ?price)?$|^(old|former|previous|original) ?price$|^price (was|before)$|^(streichpreis|alter preis|prix barre|precio anterior)$/;

/** Tells a column of sale prices from one of the prices before a sale. A recommended price is neither. */
export function reductionOf(header: string): 'sale' | 'compareAt' | undefined {
  const unit = currencyIn(header);
  const words = wordsOf(unit ? header.replace(unit, '') : header)
    .replace(WITHOUT_TAX, '')
    .replace(WITH_TAX, '')
    .replace(/\b(netto|brutto|net|gross|ht)\b/, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();
  if (header.includes('%') && !speaksOfTax(header)) return undefined;
  if (REDUCED.test(words)) return 'sale';
  return FORMER.test(words) ? 'compareAt' : undefined;
}

/** True for what a maker recommends, which the shop may never have charged. */
export function isRecommended(header: string): boolean {
  const words = wordsOf(header);
  return MAXIMUM.test(words) || /\b(msrp|rrp|srp|uvp|pvpr|recommended|suggested)\b/.test(words);
}
