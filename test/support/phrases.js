// Typed phrases and how they should be read. Model-written and model-labelled. A "!" marks a must.

/** Written with the parser. */
export const FIRST = {
  houses: {
    '3 bedrooms under 200k with a fireplace': 'bedrooms is 3; price below 200000; features has fireplace',
    'at least 4 beds, 2+ baths': 'bedrooms atLeast 4; bathrooms atLeast 2',
    'between 150k and $220,000': 'price atLeast 150000; price atMost 220000',
    '150-200k in old town': 'price atLeast 150000; price atMost 200000; neighborhood is Old Town',
    'built after 1990 with central air': 'yearBuilt above 1990; centralAir is true',
    'over 2000 sq ft no pool': 'livingArea above 2000; features lacks pool',
    'cheap duplex': 'price lowest; buildingType is Duplex',
    'must have a deck, fence': '!features has deck; features has fence',
    'Edwards or Gilbert, two story': 'neighborhood is Edwards,Gilbert; style is Two story',
    'condition good or better': 'condition atLeast Good',
    'large lot with a garage': 'lotArea highest; garageCars atLeast 1',
    'without central air, not in Sawyer': 'centralAir is false; neighborhood isNot Sawyer',
    'three bedrooms 180k max': 'bedrooms is 3; price atMost 180000',
    'lot over 10,000 sq ft': 'lotArea above 10000',
    'must not have a pool': '!features lacks pool',
  },
  'used-cars': {
    'convertible under $30k': 'body is Convertible; price below 30000',
    'less than 20,000 miles': 'mileage below 20000',
    'low mileage saab': 'mileage lowest; make is Saab',
    '4 doors 6 cylinders': 'doors is 4; cylinders is 6',
    'leather and cruise control': 'features has leather seats; features has cruise control',
    'not a buick or pontiac': 'make isNot Buick,Pontiac',
    'mileage under 10k price over 15k': 'mileage below 10000; price above 15000',
    'cheapest wagon': 'price lowest; body is Wagon',
    'must be a sedan around 20000': '!body is Sedan; price around 20000',
    cadilac: 'text matches cadilac',
    'no more than 12000': 'price atMost 12000',
    'a cosy coupe': 'body is Coupe',
  },
  flights: {
    'from JFK to Miami': 'origin is JFK; destinationName is Miami Intl',
    'departing after 5pm': 'departs above 17:00',
    'arrive by 9:30 am': 'arrives atMost 09:30',
    'delta to atlanta on june 5':
      'airline is Delta Air Lines; destinationName is Hartsfield Jackson Atlanta Intl; date is 2013-06-05',
    'under 2 hours': 'duration below 120',
    'shortest flight to denver': 'duration lowest; destinationName is Denver Intl',
    'not from EWR': 'origin isNot EWR',
    'between 8am and 11am': 'departs atLeast 08:00; departs atMost 11:00',
    'jetblue before noon': 'airline is JetBlue Airways; departs below 12:00',
    'earliest arrival': 'arrives lowest',
    'LGA or JFK after 7 June': 'origin is LGA,JFK; date above 2013-06-07',
    'san francisco 90 min or more': 'destinationName is San Francisco Intl; duration atLeast 90',
    'must arrive before 18:00': '!arrives below 18:00',
  },
};

/** Written once the parser was finished. */
export const LATER = {
  houses: {
    'I am looking for a 2 bedroom townhouse below $140,000':
      'bedrooms is 2; buildingType is End townhouse,Inside townhouse; price below 140000',
    'newer than 2005, 3 car garage': 'yearBuilt above 2005; garageCars is 3',
    'Northridge Heights with porch and finished basement':
      'neighborhood is Northridge Heights; features has porch; features has finished basement',
    'budget 250k, at least 1800 square feet': 'price atMost 250000; livingArea atLeast 1800',
    '4 or more bedrooms but no shed': 'bedrooms atLeast 4; features lacks shed',
    'excellent condition one story': 'condition is Excellent; style is One story',
    'has to have central air': '!centralAir is true',
  },
  'used-cars': {
    'chevrolet hatchback up to 14,000 dollars': 'make is Chevrolet; body is Hatchback; price atMost 14000',
    '8 cylinder coupe with upgraded sound': 'cylinders is 8; body is Coupe; features has upgraded sound',
    'saturn or pontiac, max 25000 mi': 'make is Saturn,Pontiac; mileage atMost 25000',
    'two door without leather seats': 'doors is 2; features lacks leather seats',
    '$15k to $20k': 'price atLeast 15000; price atMost 20000',
    'anything but a sedan': 'body isNot Sedan',
    'lowest price cadillac': 'price lowest; make is Cadillac',
  },
  flights: {
    'united to san diego leaving after 14:00':
      'airline is United Air Lines; destinationName is San Diego Intl; departs above 14:00',
    'to seattle on the 4th of june': 'destinationName is Seattle Tacoma Intl; date is 2013-06-04',
    'no longer than 3 hours': 'duration atMost 180',
    'southwest from LGA arriving before 1pm': 'airline is Southwest Airlines; origin is LGA; arrives below 13:00',
    'latest departure to orlando': 'departs highest; destinationName is Orlando Intl',
    'around 7am': 'departs around 07:00',
    'from 6pm to 9pm': 'departs atLeast 18:00; departs atMost 21:00',
  },
};
