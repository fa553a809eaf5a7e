/** The page reads without it. It adds the filters, and shows a long list a part at a time. */
export const SCRIPT = `
const PAGE = 200;
const form = document.querySelector('form');
const more = document.querySelector('#more');
const bars = [...document.querySelectorAll('.bar')];
const rows = [...document.querySelectorAll('#findings > li')];
const texts = rows.map((row) => row.textContent.toLowerCase());
let limit = PAGE;

function show() {
  const { text, ...chosen } = Object.fromEntries(new FormData(form));
  const filters = Object.entries(chosen).filter(([, value]) => value);
  const sought = text.trim().toLowerCase();
  let matches = 0;
  rows.forEach((row, index) => {
    const fits = filters.every(([name, value]) => row.dataset[name] === value) && texts[index].includes(sought);
    row.hidden = !fits || ++matches > limit;
  });
  for (const bar of bars) bar.setAttribute('aria-pressed', chosen[bar.name] === bar.value);
  more.hidden = matches <= limit;
  document.querySelector('output').value = matches + ' of ' + rows.length;
}

function refilter() {
  limit = PAGE;
  show();
}

for (const bar of bars) {
  bar.addEventListener('click', () => {
    const filter = form.elements[bar.name];
    filter.value = filter.value === bar.value ? '' : bar.value;
    refilter();
  });
}
form.addEventListener('input', refilter);
form.addEventListener('reset', () => setTimeout(refilter));
form.addEventListener('submit', (event) => event.preventDefault());
more.addEventListener('click', () => {
  limit += PAGE;
  show();
});
form.hidden = false;
show();
`;
