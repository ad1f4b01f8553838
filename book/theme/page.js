// @ts-check
// Sets up a page: its figures, keyboard access to mdbook's controls, search results and printing.
"use strict";

/** No game is loaded until the reader uses its figure. */
function setUpFigures() {
  for (const container of document.querySelectorAll("figure > .interactive")) {
    if (!(container instanceof HTMLElement)) continue;
    const { game, stepper } = container.dataset;
    const screen = container.previousElementSibling;
    if (game && screen instanceof HTMLElement) new Game(screen, container, JSON.parse(game));
    if (stepper) new Stepper(container, JSON.parse(stepper));
    // A click anywhere in the figure then moves the focus into it.
    container.parentElement?.setAttribute("tabindex", "-1");
  }
}

/** mdbook turns the page on an arrow key, which would discard a game or the editor's text. */
function confineArrowKeys() {
  document.querySelector("main")?.addEventListener("keydown", (event) => {
    const isInWidget = event.target instanceof Element && event.target.closest("figure, form, pre, .table-wrapper");
    if (isInWidget && ["ArrowLeft", "ArrowRight"].includes(event.key)) event.stopPropagation();
  });
}

/** A box that overflows takes the focus, so that the arrow keys scroll it. */
function makeScrollBoxesFocusable() {
  const observer = new ResizeObserver((entries) => {
    const overflows = entries.map(({ target }) => target.scrollWidth > target.clientWidth);
    entries.forEach(({ target }, index) => {
      if (overflows[index]) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    });
  });
  const boxes = document.querySelectorAll("main :is(pre > code, .table-wrapper, .panel, .diagram)");
  boxes.forEach((box) => observer.observe(box));
  // A web font changes the width of the content, but not of the box.
  document.fonts.addEventListener("loadingdone", () => {
    observer.disconnect();
    boxes.forEach((box) => observer.observe(box));
  });
}

/** mdbook's toggle for the table of contents is a `<label>`, which a keyboard cannot reach. */
function replaceSidebarToggle() {
  const label = document.getElementById("mdbook-sidebar-toggle");
  if (!label) return;
  const button = createButton("icon-button sidebar-toggle", label.firstElementChild ?? "", (event) => {
    label.click();
    const currentLink = document.querySelector("#mdbook-sidebar a.active");
    // The table comes before the button in tab order.
    if (event.detail === 0 && label.ariaExpanded === "true" && currentLink instanceof HTMLElement) {
      currentLink.focus({ preventScroll: true });
    }
  });
  button.ariaLabel = button.title = "Table of contents";
  const copyState = () => (button.ariaExpanded = label.ariaExpanded);
  new MutationObserver(copyState).observe(label, { attributeFilter: ["aria-expanded"] });
  copyState();
  label.before(button);
}

/** Makes the menu bar a landmark, and adds a way past it and the table of contents. */
function addNavigationAids() {
  document.getElementById("mdbook-menu-bar")?.setAttribute("role", "banner");
  const main = document.querySelector("main");
  const link = createButton("skip-link", "Skip to the text", () => main?.focus());
  main?.setAttribute("tabindex", "-1");
  document.body.prepend(link);
}

/** A Markdown table's corner cell is a `<th>`, which a screen reader announces even if it is empty. */
function replaceEmptyTableHeaders() {
  for (const header of document.querySelectorAll("main th:empty")) header.replaceWith(createElement("td"));
}

/** A search result in "The whole lesson" is inside a closed `<details>`. */
function revealSearchMatchInSource() {
  if (location.hash !== "#source") return;
  const details = document.querySelector(".source > details:has(mark)");
  details?.setAttribute("open", "");
  addEventListener("load", () => details?.querySelector("mark")?.scrollIntoView({ block: "center" }));
}

/** The full sources stay closed: they would be most of the pages. */
function openDetailsForPrinting() {
  addEventListener("beforeprint", () => {
    const closed = document.querySelectorAll("main details:not([open], .source *, .interactive *)");
    const toggleAll = () => closed.forEach((details) => details.toggleAttribute("open"));
    toggleAll();
    addEventListener("afterprint", toggleAll, { once: true });
  });
}

setUpFigures();
confineArrowKeys();
makeScrollBoxesFocusable();
replaceSidebarToggle();
addNavigationAids();
replaceEmptyTableHeaders();
revealSearchMatchInSource();
openDetailsForPrinting();
