const list = document.querySelector('#attributes');
const rowTemplate = document.querySelector('#attribute').content.firstElementChild;
const rows = () => [...list.children];
const boxOf = (row) => row.querySelector('[type=checkbox]');
const fieldOf = (row) => row.querySelector('[type=text]');

export function listAttributes(attributes) {
  list.replaceChildren(...Object.entries(attributes).map(([name, { label }]) => rowOf(name, label)));
  markLimits();
}

export function shownAttributes() {
  return rows()
    .filter((row) => boxOf(row).checked)
    .map((row) => ({ name: row.dataset.name, label: fieldOf(row).value.trim() }));
}

function rowOf(name, label) {
  const row = rowTemplate.cloneNode(true);
  row.dataset.name = name;
  boxOf(row).ariaLabel = `Show ${name}`;
  Object.assign(fieldOf(row), { value: label, placeholder: label, title: name, ariaLabel: `Label of ${name}` });
  for (const button of row.querySelectorAll('button')) button.ariaLabel = `Move ${name} ${button.value}`;
  return row;
}

/** `aria-disabled` keeps the focus on a button whose row has reached the end. A search needs one attribute at least. */
function markLimits() {
  const isLastShown = shownAttributes().length === 1;
  for (const row of rows()) {
    row.querySelector('[value=up]').ariaDisabled = !row.previousElementSibling;
    row.querySelector('[value=down]').ariaDisabled = !row.nextElementSibling;
    boxOf(row).disabled = isLastShown && boxOf(row).checked;
  }
}

/** The other rows move around it, since a row that is taken out of the page loses the focus. */
function move(row, place) {
  const others = rows().filter((other) => other !== row);
  row.before(...others.slice(0, place));
  row.after(...others.slice(place));
  document.querySelector('#moved').textContent = `${row.dataset.name} is now ${place + 1} of ${others.length + 1}.`;
  list.dispatchEvent(new Event('input', { bubbles: true }));
}

list.addEventListener('input', markLimits);
list.addEventListener('click', ({ target }) => {
  const button = target.closest('button[aria-disabled=false]');
  if (button) move(button.parentNode, rows().indexOf(button.parentNode) + (button.value === 'up' ? -1 : 1));
});

let dragged;
list.addEventListener('dragstart', ({ target, dataTransfer }) => {
  if (!target.matches?.('.grip')) return;
  dragged = target.parentNode;
  dataTransfer.setData('application/x-attribute', dragged.dataset.name);
  dataTransfer.setDragImage(dragged, 12, 18);
});
list.addEventListener('dragover', (event) => {
  const over = dragged && event.target.closest('li');
  if (!over) return;
  event.preventDefault();
  if (over !== dragged) move(dragged, rows().indexOf(over));
});
list.addEventListener('dragend', () => (dragged = undefined));
