const search = document.querySelector('pref-search');
const select = document.createElement('select');
select.append(
  ...['coverage', 'adaptive', 'lookahead', 'diversity', 'extremes', 'none'].map((name) => new Option(name)),
);
select.addEventListener('change', () => search.setAttribute('strategy', select.value));

const label = document.createElement('label');
label.append('Suggestions', select);
document.querySelector('header').append(label);
