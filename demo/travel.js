const [hotelStep, restaurantStep] = document.querySelectorAll('main section');
const restaurants = restaurantStep.querySelector('pref-search');
const origin = restaurantStep.querySelector('select');
let hotel;

function show() {
  hotelStep.hidden = Boolean(hotel);
  restaurantStep.hidden = !hotel;
  if (!hotel) return;
  document.querySelector('#hotel').textContent = hotel.name;
  restaurants.selections = [hotel.name];
  restaurants.position = origin.value === 'hotel' ? { lat: hotel.lat, lon: hotel.lon } : undefined;
}

function stayAt(chosen) {
  hotel = chosen;
  show();
  (hotel ? restaurantStep : hotelStep).querySelector('h1').focus();
}

hotelStep.addEventListener('pref-choose', ({ detail }) => stayAt(detail.item));
document.querySelector('#change').addEventListener('click', () => stayAt(undefined));
origin.addEventListener('change', show);
