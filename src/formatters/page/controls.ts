// What a page does in the browser: it connects the filters and buttons to the lists.
import type { Filters, Lists, PageData } from './lists.js';

/** The part of the DOM that is used. TypeScript's own library would declare its globals for all of the Node code too. */
interface DomElement {
  innerHTML: string;
  outerHTML: string;
  textContent: string;
  value: string;
  tabIndex: number;
  readonly name: string;
  readonly dataset: Readonly<Record<string, string | undefined>>;
  readonly parentElement: DomElement;
  readonly previousElementSibling: DomElement;
  readonly nextElementSibling: DomElement;
  closest(selector: string): DomElement | null;
  querySelector(selector: string): DomElement;
  querySelectorAll(selector: string): Iterable<DomElement>;
  setAttribute(name: string, value: string): void;
  addEventListener(type: string, listener: (event: { target: DomElement; preventDefault(): void }) => void): void;
  focus(): void;
  scrollIntoView(): void;
}

/** Its source text goes into the page, so it may use nothing from outside itself but types. */
export function connectControls(body: DomElement, createLists: (data: PageData) => Lists): void {
  const form = body.querySelector('form');
  let lists: Lists | undefined;
  // The first rows are in the page already, so the data can wait until it is needed.
  const loadLists = () =>
    (lists ??= createLists(JSON.parse(body.querySelector('#data').dataset.json ?? '') as PageData));

  const readFilters = (): Filters =>
    Object.fromEntries(
      Array.from(form.querySelectorAll('select, [type=search], input:checked'), ({ name, value }) => [name, value]),
    );

  function applyFilters(): void {
    const filters = readFilters();
    const matches = loadLists().filter(filters);
    for (const list of body.querySelectorAll('[data-list]'))
      list.innerHTML = loadLists().draw(Number(list.dataset.list));
    for (const count of body.querySelectorAll('[data-count]'))
      count.textContent = loadLists().count(Number(count.dataset.count));
    for (const button of body.querySelectorAll('[data-filter]')) {
      button.setAttribute('aria-pressed', String(filters[button.dataset.filter as keyof Filters] === button.value));
    }
    const status = `${matches.toLocaleString('en')} ${matches === 1 ? 'finding matches' : 'findings match'}`;
    form.querySelector('output').value = Object.values(filters).some(Boolean) ? status : '';
  }

  function showMore(button: DomElement): void {
    const item = button.parentElement;
    const last = item.previousElementSibling;
    item.outerHTML = loadLists().draw(...(JSON.parse(button.dataset.more ?? '') as Parameters<Lists['draw']>));
    // The button is gone, so the keyboard goes on from the first new row.
    last.nextElementSibling.tabIndex = -1;
    last.nextElementSibling.focus();
  }

  function toggleFilter(button: DomElement): void {
    const field = form.querySelector(`[name=${button.dataset.filter ?? ''}]`);
    field.value = field.value === button.value ? '' : button.value;
    // Filtering draws the lists anew, and a button in one of them with it.
    if (button.closest('[data-list]')) {
      field.focus();
      form.scrollIntoView();
    }
    applyFilters();
  }

  body.addEventListener('click', ({ target }) => {
    const [more, filter] = [target.closest('[data-more]'), target.closest('[data-filter]')];
    if (more) showMore(more);
    if (filter) toggleFilter(filter);
  });
  form.addEventListener('input', applyFilters);
  // The event comes before the fields are cleared.
  form.addEventListener('reset', () => setTimeout(applyFilters));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
  });
  // The form can be used while the rest of a large page is still loading.
  if (Object.values(readFilters()).some(Boolean)) applyFilters();
}
