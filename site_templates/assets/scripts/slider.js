// Slides through a Round, by borrowing the table from each Nday's own page.

for (const root of document.querySelectorAll("[data-slider]")) {
  const id = root.dataset.slider;
  const links = [...root.querySelectorAll("nav a")];
  const form = root.querySelector("form");
  const range = form.querySelector("input");
  const [status, alert] = ["status", "alert"].map((role) => form.querySelector(`[role=${role}]`));
  const tables = new Map([[links.at(-1), document.getElementById(id)]]);

  // Both pages are as deep in the site, so the table's relative links hold.
  const fetched = async (link) => {
    const response = await fetch(link.href);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return document.importNode(page.getElementById(id), true);
  };

  const show = async () => {
    const link = links[range.value];
    range.setAttribute("aria-valuetext", link.textContent);
    Object.assign(form.querySelector("a"), {
      href: link.href.split("#")[0],
      textContent: `The gazette of ${link.textContent}`,
    });
    try {
      if (!tables.has(link)) tables.set(link, await fetched(link));
    } catch {
      alert.textContent = `${link.textContent} could not be fetched, so the table is another's.`;
      return;
    }
    if (link !== links[range.value]) return;
    alert.textContent = "";
    const [shown, table] = [document.getElementById(id), tables.get(link)];
    if (shown === table) return;
    shown.replaceWith(table);
    status.textContent = table.firstElementChild.textContent;
  };

  for (const button of form.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => {
      range.value = Number(range.value) + Number(button.dataset.step);
      show();
    });
  }
  range.addEventListener("input", show);
  root.querySelector("nav").hidden = true;
  form.hidden = false;
  show();
}
