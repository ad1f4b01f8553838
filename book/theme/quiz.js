// @ts-check
// Checks the answer to a question of a quiz. Without this script, the reader unfolds the answer.
"use strict";

/** @param {HTMLFormElement} form */
function setUpQuestion(form) {
  const explanation = form.querySelector("details");
  const verdict = createElement("span", { role: "status" });
  const button = createElement("button", { type: "submit" }, "Check");
  explanation?.before(createElement("p", { class: "verdict" }, button, verdict));

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const isCorrect = String(new FormData(form).get("answer")).trim() === form.dataset.expected;
    form.dataset.result = isCorrect ? "correct" : "incorrect";
    setText(verdict, isCorrect ? "Correct." : "Not correct. Try again, or show the answer.");
    if (isCorrect) explanation?.setAttribute("open", "");
  });
  form.addEventListener("input", () => {
    delete form.dataset.result;
    setText(verdict, "");
  });
}

for (const form of document.forms) {
  if (form.matches(".question")) setUpQuestion(form);
}
