import fc from 'fast-check';

export const schema = {
  variants: 'variants',
  attributes: {
    few: { type: 'number', step: 1 },
    many: { type: 'number', step: 5 },
    wide: { type: 'number', step: 50 },
    colour: { type: 'category' },
    pets: { type: 'boolean' },
    extras: { type: 'set' },
  },
};

// Narrow ranges force ties, and about one value in eight is unknown.
const values = {
  few: fc.integer({ min: -1, max: 3 }),
  many: fc.integer({ min: 0, max: 160 }).map((quarters) => quarters / 4),
  wide: fc.oneof({ arbitrary: fc.nat(1000), weight: 12 }, fc.constant(1e6)),
  colour: fc.constantFrom('red', 'green', 'blue', 'grey'),
  pets: fc.boolean(),
  extras: fc.subarray(['wifi', 'pool', 'lift', 'yard']),
};
const orUnknown = (names) => Object.fromEntries(names.map((name) => [name, fc.option(values[name], { freq: 8 })]));

const variant = fc.record(orUnknown(['few', 'colour']));
const item = fc.record({
  ...orUnknown(Object.keys(values)),
  variants: fc.oneof({ arbitrary: fc.constant([]), weight: 3 }, fc.array(variant, { maxLength: 3 })),
});

export const items = (minLength, maxLength) =>
  fc
    .array(item, { minLength, maxLength, size: 'max' })
    .map((list) => list.map((one, at) => ({ id: `i${at}`, ...one })));

const said = (attribute, ops, value) =>
  fc.record({ attribute: fc.constant(attribute), op: fc.constantFrom(...ops), ...(value && { value }) });
const statement = fc.oneof(
  ...['few', 'many', 'wide'].flatMap((name) => [
    said(name, ['below', 'atMost', 'above', 'atLeast', 'around', 'is', 'isNot'], values[name]),
    said(name, ['lowest', 'highest', 'lowest', 'highest', 'any']),
  ]),
  said('colour', ['is', 'isNot'], fc.oneof(values.colour, fc.subarray(['red', 'blue', 'mauve'], { minLength: 1 }))),
  said('pets', ['is'], values.pets),
  said('extras', ['has', 'lacks'], fc.subarray(['wifi', 'pool', 'moat'], { minLength: 1 })),
);

export const preferences = (strengths, maxLength = 5) =>
  fc
    .array(fc.tuple(statement, fc.constantFrom(...strengths), fc.integer({ min: 1, max: 5 })), {
      minLength: 1,
      maxLength,
    })
    .map((list) => list.map(([one, strength, importance]) => ({ ...one, strength, importance })));

export const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 2027, numRuns });
