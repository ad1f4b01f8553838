//! A chapter's quiz and its folded steps, and the labels of its listings.

use crate::accessibility::press_tab_until_focused;
use crate::browser::{Browser, ENTER, RIGHT, TAB};
use crate::start_chromium;
use rocks_tests::get_course_root;
use serde_json::Value;

const PAGE: &str = "05-flag";
const INCORRECT: &str = "Not correct. Try again, or show the answer.";

test_in_both_browsers!(
    quiz_checks_and_explains_each_answer,
    quiz_is_answered_by_keyboard,
    step_hides_its_answer_until_it_is_opened,
);

/// The selector of the question of `kind`, and its table in the quiz file.
fn find_question(kind: &str) -> (String, Value) {
    let path = get_course_root().join(format!("book/quizzes/{PAGE}.toml"));
    let quiz: Value = course::read_toml(&path).unwrap();
    let mut questions = (1..).zip(quiz["question"].as_array().unwrap());
    let (number, question) = questions.find(|(_, it)| it["kind"] == kind).unwrap();
    (
        format!("form:nth-child({number} of .question)"),
        question.clone(),
    )
}

/// The selector of the choice in `form` whose label starts with the Markdown `text`.
fn find_choice(browser: &Browser, form: &str, text: &Value) -> String {
    let text = text.as_str().unwrap().replace('`', "");
    let index = browser.evaluate(&format!(
        "$$('{form} label').findIndex((it) => it.textContent.startsWith({text:?}))"
    ));
    format!("{form} label:has([value=\"{index}\"])")
}

fn is_visible(browser: &Browser, selector: &str) -> bool {
    browser.evaluate(&format!("$({selector:?}).checkVisibility()")) == true
}

/// Asserts the text of the verdict, and that only a correct answer reveals the explanation.
#[track_caller]
fn assert_verdict(browser: &Browser, form: &str, expected: &str) {
    assert_eq!(browser.get_text(&format!("{form} [role=status]")), expected);
    let is_explained = is_visible(browser, &format!("{form} details > p:last-of-type"));
    assert_eq!(is_explained, expected == "Correct.");
}

fn quiz_checks_and_explains_each_answer(browser: &Browser) {
    browser.open_page(PAGE);
    let (compiles_form, compiles) = find_question("compiles");
    let (why_form, why) = find_question("why");
    let mut compiles_choices = [Value::from("Yes"), Value::from("No")];
    if compiles["error"].is_null() {
        compiles_choices.reverse();
    }
    let why_choices = [why["distractors"][0].clone(), why["answer"].clone()];
    for (form, choices) in [(compiles_form, compiles_choices), (why_form, why_choices)] {
        for (choice, verdict) in choices.iter().zip([INCORRECT, "Correct."]) {
            browser.click_element(&find_choice(browser, &form, choice));
            assert_verdict(browser, &form, "");
            browser.click_element(&format!("{form} [type=submit]"));
            assert_verdict(browser, &form, verdict);
        }
    }

    let (form, prints) = find_question("prints");
    let output = prints["output"].as_str().unwrap();
    // mdbook has shortcuts on `s`, `/` and `?`, which must not take the focus from the field.
    for (text, verdict) in [("s/?<b>", INCORRECT), (&format!(" {output} "), "Correct.")] {
        browser.fill_field(&format!("{form} input"), &format!("{text}\n"));
        assert_eq!(browser.evaluate(&format!("$('{form} input').value")), text);
        assert_verdict(browser, &form, verdict);
    }
}

fn quiz_is_answered_by_keyboard(browser: &Browser) {
    browser.open_page(PAGE);
    let (form, why) = find_question("why");
    let answer = find_choice(browser, &form, &why["answer"]);
    browser.evaluate("$('#quick-questions a').focus()");
    press_tab_until_focused(browser, &format!("{form} input"));
    // Outside the form, an arrow key turns the page.
    let is_selected = (0..=why["distractors"].as_array().unwrap().len()).any(|_| {
        browser.press_keys(RIGHT);
        browser.evaluate(&format!("$('{answer} input').checked")) == true
    });
    assert!(is_selected, "the arrow key does not reach {answer}");
    browser.press_keys(&[TAB, ENTER].concat());
    assert_verdict(browser, &form, "Correct.");
}

fn step_hides_its_answer_until_it_is_opened(browser: &Browser) {
    browser.open_page(PAGE);
    let signature = browser.get_text(".step > .listing pre code");
    let (head, body) = signature.split_once("// Your code goes here.").unwrap();
    assert!(head.contains("///") && head.contains("fn replace_all("));
    assert_eq!(body.replace([' ', '\n', '}'], ""), "");
    assert_eq!(
        browser.get_text(".step > pre code"),
        "cargo test robot-moves-again-next-turn"
    );
    let answer = ".step details pre code";
    assert!(!is_visible(browser, answer));
    browser.click_element(".step summary");
    assert!(is_visible(browser, answer));
    let code = browser.get_text(answer);
    assert!(
        code.starts_with(head) && code.contains("self.set("),
        "{code}"
    );
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn labels_say_what_to_type_and_which_files_changed() {
    let browser = start_chromium();
    browser.open_page("02-player");
    assert_eq!(
        browser.get_text(".attempt figcaption span"),
        "an attempt that does not compile: do not type it"
    );
    assert!(
        browser
            .get_text("main")
            .contains("src/world.rs type this for now")
    );
    // The starter has no `take_turn`. The interim attempt adds it, so the step replaces it.
    assert_eq!(
        browser.get_text(".step figcaption span"),
        "replace World::take_turn"
    );
    let list_files = || browser.evaluate("$$('.modules dt').map((it) => it.textContent)");
    assert_eq!(list_files()[0], "main.rs changed");
    assert!(
        list_files()
            .as_array()
            .unwrap()
            .contains(&"pos.rs new".into())
    );
    browser.open_page(PAGE);
    assert!(list_files().as_array().unwrap().contains(&"pos.rs".into()));
}

#[test]
#[ignore = "needs chromedriver and the wasm target"]
fn quiz_is_answered_on_a_phone_and_printed_with_its_answers() {
    let browser = start_chromium();
    browser.emulate_phone(390, 844);
    browser.open_page(PAGE);
    let (form, why) = find_question("why");
    let answer = find_choice(&browser, &form, &why["answer"]);
    for selector in [&answer, &format!("{form} [type=submit]")] {
        browser.drag_pointer(selector, &[(0, 0)], "touch");
        assert!(browser.is_on_screen(selector), "{selector}");
    }
    browser.wait_until(&format!("$('{form}').dataset.result"));
    assert_verdict(&browser, &form, "Correct.");

    browser.emulate_media("print", "light");
    browser.evaluate("dispatchEvent(new Event('beforeprint'))");
    let parts = ":is(.step, .question) :is(legend, pre, [type=radio] + span, details > p)";
    let hidden_count = format!("$$('{parts}').filter((it) => !it.checkVisibility()).length");
    assert_eq!(browser.evaluate(&hidden_count), 0);
}
