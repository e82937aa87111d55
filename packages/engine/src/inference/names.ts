import { fold } from '../catalog/fold.js';
import { currencyOf, isMoneySign, unitOf } from '../catalog/types/units.js';

const spaced = (name: string): string =>
  name
    .replace(/(\p{Ll}|\d(?=\p{Lu}\p{Ll}))(\p{Lu})/gu, '$1 $2')
    .replace(/[\s._:?-]+/g, ' ')
    .trim();

/** A field's name as plain lower-case words, without a unit in brackets: "livingArea (m²)" gives "living area". */
export function wordsOf(name: string): string {
  return fold(spaced(name.replace(/\s*[([][^()[\]]*[)\]]$/, '')));
}

const anyOf = (names: string) => new RegExp(`(^| )(${names})( |$)`);
const endingIn = (names: string) => new RegExp(`(^| )(${names})$`);

/** What the words of a name say about a field. */
export const NAMES = {
  price: anyOf('prices?|rent|fare|cost|precio|preis|prix|prezzo|preco|miete'),
  /** Beside a price, and not what the item costs now. */
  otherPrice: anyOf('compare|list|original|old|msrp|rrp|shipping|delivery|tax|discount|currency'),
  rating: endingIn('rating|stars|rating (value|rate|average)|review score'),
  year: /^(year|ano|jahr|annee)\b|^(model|build|release|construction) year$|^(built|baujahr)$/,
  date: /(^| )(date|datum|fecha|listed|released|since)$|^date |^available from$/,
  code: endingIn(
    'id|ids|uuid|guid|objectid|fid|key|sku|gtin\\d*|ean\\d*|upc|isbn\\d*|asin|mpn|vin|barcode|qr code|slug|handle|index|wikidata|wikipedia|ref|etag|hash|token|unnamed \\d+',
  ),
  bookkeeping: anyOf(
    'created|updated|modified|published (at|on)|exported|imported|scraped|synced|timestamp|check date|addr date|toma de datos|downloads?|geometry|taxable|tax (class|status)|effective date|divisor|minor unit|seo',
  ),
  prose: anyOf('description|desc|body html|summary|comments?|notes?|descripcion|beschreibung'),
  contact: anyOf('phone|telephone|tel|fax|e ?mail|address|street|housenumber|housename|direccion|adresse|website|url'),
  postcode: anyOf('zip|zipcode|postcode|postal|plz'),
  private: anyOf(
    'cost (price|per item|of goods)|(unit|purchase|buying|wholesale|supplier|item) (cost|price)|cogs|buy price|einkaufspreis|ek|lieferant|marge|prix d.achat|fournisseur|precio de (compra|coste)|proveedor|fornitore|margin|profit|supplier|internal|password|secret|e ?mail',
  ),
  minor: anyOf(
    'shipping|return|warranty|minimum|dimensions|meta|count|source|status|position|discount|stock|quantity|alt name',
  ),
  brand: /^(brand|make|company|manufacturer|marca|marke|rotulo)$/,
  major: anyOf('colou?r|size'),
  /** Where a letter or two is a value that people know. */
  graded: anyOf('colou?r|size|grade|class|energy|rating|clarity|state|country|language|drive|gender|sex'),
  list: anyOf('tags|features|amenities|categories|keywords|extras|genres|colou?rs|sizes|facilities'),
  hours: /^(opening |open |business )?(hours|times)$|^(horario|offnungszeiten)$/,
  kind: /^(category|categories|product (type|category)|kind|department)$/,
  latitude: endingIn('lat|latitude|latitud|breitengrad'),
  longitude: endingIn('lon|lng|long|longitude|longitud|langengrad'),
  point: endingIn('geometry|coordinates|coords|location|position|geo|geoloc|lat ?lng|lat ?lon'),
};

/** Beside a price, a plain "cost" is what the shop paid. */
export function isPrivate(words: string, others: { has(words: string): boolean }): boolean {
  return NAMES.private.test(words) || (words === 'cost' && others.has('price'));
}

const SUFFIXES = /^(kg|lbs|mm|cm|km|ml|gb|tb|mb|sqft|sqm|m2|min|mins|minutes|ghz|kw)$/i;
const AREA = { label: 'Area', unit: 'sq ft' };
const NAMED_BY_UNIT = new Map([
  ['inches', { label: 'Size', unit: 'in' }],
  ['square feet', AREA],
  ['sqft', AREA],
  ['grams', { label: 'Weight', unit: 'g' }],
]);

/** A label for people, and the unit or currency that the name holds: "weight_kg", "Price (EUR)". */
export function describe(name: string, isNumber: boolean): { label: string; unit?: string; currency?: string } {
  const [, stem, bracketed] = /^(.+?)\s*[([]([^()[\]]{1,12})[)\]]$/.exec(name) ?? [];
  const words = spaced(name).split(' ');
  const last = words.at(-1)!;
  const isSuffix =
    words.length > 1 &&
    (SUFFIXES.test(last) || (NAMES.price.test(wordsOf(name)) && /^(usd|eur|gbp|chf|jpy|cad|aud|inr)$/i.test(last)));
  const sign = bracketed ?? (isSuffix ? last : undefined);
  if (!isNumber) return { label: labelOf(name) };
  if (sign === undefined) {
    const isShare = /\bpercent(age)?\b|%/.test(wordsOf(name));
    return NAMED_BY_UNIT.get(wordsOf(name)) ?? { label: labelOf(name), ...(isShare && { unit: '%' }) };
  }
  const label = labelOf(stem ?? words.slice(0, -1).join(' '));
  const currency = NAMES.price.test(wordsOf(name)) || isMoneySign(sign) ? currencyOf(sign.toUpperCase()) : undefined;
  if (currency) return { label, currency };
  return unitOf(sign).isKnown || isMoneySign(sign) || /^[%°]/.test(sign)
    ? { label, unit: unitOf(sign).name }
    : { label: labelOf(name) };
}

function labelOf(name: string): string {
  const own = name.replace(/^(properties|fields|attributes|_source|details|specs|dimensions|addr|address)[._:]/, '');
  const isWritten = /^\p{Lu}[^._]*$/u.test(own) && !/\p{Ll}\p{Lu}/u.test(own);
  return (
    isWritten
      ? own
      : spaced(own)
          .toLowerCase()
          .replace(/^./u, (first) => first.toUpperCase()) || name
  ).replace(/\b(cpu|gpu|ram|ssd|os)\b/gi, (short) => short.toUpperCase());
}
