const COLOURS = { Moss: '#5d7a52', Clay: '#c4643f', Ink: '#2c3a57', Ochre: '#d9a032', Rose: '#cf8490' };
const SHADES = { Cone: 'M128 45h44l34 70H94z', Dome: 'M88 115a62 62 0 01124 0z', Drum: 'M104 50h92v65h-92z' };
const MATERIALS = ['Steel', 'Ceramic', 'Glass', 'Linen'];
const FEATURES = ['dimmer', 'USB port', 'cordless', 'timer'];

const pictureOf = (fill, shade) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 220"><path fill="#f4efe6" d="M0 0h300v220H0z"/><path fill="${fill}" opacity=".16" d="M0 180h300v40H0z"/><circle cx="150" cy="116" r="14" fill="#ffd977"/><path fill="#3b3733" d="M147 128h6v52h22v8h-50v-8h22z"/><path fill="${fill}" d="${shade}"/></svg>`,
  )}`;

/** An invented shop, as none of the demo's catalogs has pictures. */
export const lamps = Array.from({ length: 60 }, (_, id) => {
  const [colour, fill] = Object.entries(COLOURS)[id % 5];
  const [shape, shade] = Object.entries(SHADES)[id % 3];
  const material = MATERIALS[id % 4];
  return {
    id,
    name: `${colour} ${material.toLowerCase()} ${shape.toLowerCase()}`,
    image: pictureOf(fill, shade),
    price: 39 + ((id * 37) % 23) * 10,
    height: 28 + ((id * 11) % 31),
    brightness: 300 + ((id * 7) % 13) * 50,
    colour,
    material,
    shape,
    features: FEATURES.filter((_, bit) => ((id * 7) % 17) & (1 << bit)),
  };
});

export const lampSchema = {
  noun: ['lamp', 'lamps'],
  image: 'image',
  attributes: {
    price: { currency: 'EUR', better: 'lower' },
    height: { unit: 'cm' },
    brightness: { unit: 'lm', better: 'higher' },
    colour: {},
    material: {},
    shape: {},
    features: {},
  },
};

/** The same shop, with more to say about everything than there is room for. */
export const wordyLamps = lamps.map((lamp) => ({
  ...lamp,
  name: `${lamp.name}: the Schreibtischleuchtensonderanfertigung with a weighted base, a braided cable and a shade that turns both ways`,
  material: `${lamp.material}, brushed twice and sealed with a water-based lacquer`,
  features: lamp.features.map((feature) => `${feature} with a five-year guarantee from the workshop`),
}));
export const wordySchema = {
  ...lampSchema,
  attributes: {
    ...lampSchema.attributes,
    price: { ...lampSchema.attributes.price, label: 'Price with tax, delivery and a first bulb' },
    material: { type: 'category' },
  },
};
