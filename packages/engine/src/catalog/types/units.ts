/** For each kind of quantity: each unit's spellings, the usual one first, and its size. */
const KINDS: Record<string, number>[] = [
  { KB: 1e-6, 'MB Mo': 1e-3, 'GB Go': 1, 'TB To': 1e3 },
  {
    mg: 1e-3,
    'g gr gram grams': 1,
    'kg kgs kilo kilos': 1e3,
    'oz ounce ounces': 28.349523125,
    'lb lbs pound pounds': 453.59237,
  },
  {
    mm: 1e-3,
    cm: 1e-2,
    'm metres meters': 1,
    km: 1e3,
    'in inch inches " ″': 0.0254,
    'ft feet': 0.3048,
    'mi mile miles': 1609.344,
  },
  { ml: 1e-3, cl: 1e-2, 'l ltr litre litres liter liters': 1 },
  { 'm² m2 sqm qm': 1, 'sq_ft sqft ft² ft2': 0.09290304 },
  {
    's sec secs second seconds': 1 / 60,
    'min mins minute minutes': 1,
    'h hr hrs hour hours': 60,
    'days day': 1440,
    'weeks week': 10_080,
  },
  { 'months month': 1, 'years year yrs': 12 },
  { kbps: 1e-3, Mbps: 1, Gbps: 1e3 },
  { W: 1, kW: 1e3 },
  { Hz: 1, kHz: 1e3, MHz: 1e6, GHz: 1e9 },
];

export interface Unit {
  name: string;
  /** Units of one kind can be converted. */
  kind: unknown;
  size: number;
  isKnown: boolean;
}

const keyOf = (spelling: string) => spelling.toLowerCase().replace(/[\s._]/g, '');
const known = new Map(
  KINDS.flatMap((kind) =>
    Object.entries(kind).flatMap(([spellings, size]) =>
      spellings
        .split(' ')
        .map((spelling, _, [name]): [string, Unit] => [
          keyOf(spelling),
          { name: name!.replace('_', ' '), kind, size, isKnown: true },
        ]),
    ),
  ),
);

/** Any other word is a unit of its own kind, in the singular and the plural. */
export function unitOf(spelling: string): Unit {
  return (
    known.get(keyOf(spelling)) ?? { name: spelling, kind: keyOf(spelling).replace(/s$/, ''), size: 1, isKnown: false }
  );
}

const codes = new Set(Intl.supportedValuesOf('currency'));
const CERTAIN_SIGNS: Record<string, string> = { '€': 'EUR', '₹': 'INR', US$: 'USD', R$: 'BRL', zł: 'PLN' };

/** The currency that a sign or a code stands for beyond doubt. "$" and "kr" stand for many. */
export function currencyOf(sign: string): string | undefined {
  return codes.has(sign) ? sign : Object.hasOwn(CERTAIN_SIGNS, sign) ? CERTAIN_SIGNS[sign] : undefined;
}

export function isMoneySign(sign: string): boolean {
  return currencyOf(sign) !== undefined || /^[A-Z]{0,2}\p{Sc}$|^(kr|Fr|Rs)\.?$/u.test(sign);
}
