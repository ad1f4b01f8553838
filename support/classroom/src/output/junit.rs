//! JUnit XML: a suite for each student, and a test case for each rule.

use super::results::{ClassResults, Summary};
use crate::record::{Status, StudentRecord};
use anyhow::Result;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};
use std::io::{self, Write};

struct TestCase {
    name: String,
    /// For a test that did not pass: the child element's tag, its message and its text.
    problem: Option<(&'static str, &'static str, String)>,
}

pub fn write_junit(results: &ClassResults, _: &Summary, output: &mut dyn Write) -> Result<()> {
    let mut xml = Writer::new_with_indent(output, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let root =
        BytesStart::new("testsuites").with_attributes([("name", &*results.assignment.title)]);
    xml.write_event(Event::Start(root))?;
    for record in results.iter_records() {
        let record = record?;
        write_suite(&mut xml, &record.id, &list_test_cases(results, &record)?)?;
    }
    Ok(xml.write_event(Event::End(BytesEnd::new("testsuites")))?)
}

fn list_test_cases(results: &ClassResults, record: &StudentRecord) -> Result<Vec<TestCase>> {
    let mut cases = Vec::new();
    let notes = Vec::from_iter(record.marks.notes.iter().map(|it| it.text.as_str())).join("\n");
    for mark in &record.marks.exercises {
        let rules = &results.course.find_exercise(&mark.exercise)?.rules;
        for (index, rule) in rules.iter().enumerate() {
            let source = mark.get_scored_source();
            let problem = match source.map(|it| (&it.build_error, &it.rules[index].failure)) {
                Some((Some(error), _)) => Some(("failure", "does not build", error.clone())),
                Some((_, Some(it))) => Some(("failure", "rule broken", it.explanation.clone())),
                Some(_) => None,
                None if mark.status == Status::Missing => {
                    Some(("skipped", "not handed in", String::new()))
                }
                None => Some(("error", "no mark", notes.clone())),
            };
            let name = format!("{}: {}: {}", record.id, mark.exercise, rule.name);
            cases.push(TestCase { name, problem });
        }
    }
    Ok(cases)
}

fn write_suite(
    xml: &mut Writer<&mut dyn Write>,
    student_id: &str,
    cases: &[TestCase],
) -> io::Result<()> {
    let count_problems = |tag| {
        let problems = cases.iter().filter_map(|case| case.problem.as_ref());
        problems.filter(|it| it.0 == tag).count().to_string()
    };
    let suite = xml.create_element("testsuite").with_attributes([
        ("name", student_id),
        ("tests", &cases.len().to_string()),
        ("failures", &count_problems("failure")),
        ("errors", &count_problems("error")),
        ("skipped", &count_problems("skipped")),
    ]);
    suite.write_inner_content(|xml| {
        for TestCase { name, problem } in cases {
            let case = xml.create_element("testcase");
            let case = case.with_attributes([("classname", student_id), ("name", name)]);
            match problem {
                None => case.write_empty()?,
                Some((tag, message, text)) => case.write_inner_content(|xml| {
                    let element = xml
                        .create_element(*tag)
                        .with_attribute(("message", *message));
                    element.write_text_content(BytesText::new(text)).map(drop)
                })?,
            };
        }
        Ok(())
    })?;
    Ok(())
}
