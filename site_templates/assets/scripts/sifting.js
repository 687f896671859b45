// Sorts and filters a list by its items' data attributes. Without this, the list is whole.

for (const root of document.querySelectorAll("[data-sifting]")) {
  const form = root.querySelector("form");
  const list = root.querySelector("ul");
  const items = [...list.children];
  const filters = [...form.querySelectorAll("[data-filter]")];

  const sift = () => {
    const order = form.querySelector("[data-order]").value;
    const sign = order.startsWith("-") ? -1 : 1;
    const figure = (item) => sign * Number(item.getAttribute(`data-${order.replace(/^-/, "")}`));
    list.append(...[...items].sort((one, other) => figure(one) - figure(other)));
    for (const item of items) {
      item.hidden = filters.some(({ value, dataset }) => value && item.dataset[dataset.filter] !== value);
    }
    const shown = items.filter((item) => !item.hidden).length;
    form.querySelector("[role=status]").textContent = `Showing ${shown} of ${items.length}.`;
  };

  const asked = new URLSearchParams(location.search);
  for (const filter of filters) {
    const wanted = asked.get(filter.dataset.filter);
    if ([...filter.options].some(({ value }) => value === wanted)) filter.value = wanted;
  }
  form.addEventListener("change", sift);
  form.hidden = false;
  sift();
}
