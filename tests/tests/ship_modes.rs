//! Lesson 24's state diagram, checked against the code and the scenarios.

#[path = "../../chapters/24-a-star/src/mode.rs"]
pub mod mode;

use mode::{Event, Mode};
use rocks_tests::{capture_frames, get_course_root};
use std::collections::BTreeSet;

const MODES: [Mode; 6] = [
    Mode::Inactive,
    Mode::Move,
    Mode::PathSeek,
    Mode::Hunt,
    Mode::Fire,
    Mode::Finished,
];
const EVENTS: [Event; 6] = [
    Event::Launched,
    Event::Near,
    Event::InLine,
    Event::Alone,
    Event::BackOnRoute,
    Event::RouteEnded,
];

/// One arrow of the diagram, which is one line of its file.
struct Transition {
    from: String,
    to: String,
    label: String,
    scenario: String,
}

fn parse_transitions() -> Vec<Transition> {
    let svg = engine::text::read(&get_course_root().join("book/diagrams/pilot-modes.svg"))
        .expect("the diagram exists");
    let parse_transition = |line: &str| {
        let extract_between =
            |start: &str, end: &str| Some(line.split_once(start)?.1.split_once(end)?.0.to_string());
        Some(Transition {
            from: extract_between("data-from=\"", "\"")?,
            to: extract_between("data-to=\"", "\"")?,
            scenario: extract_between("data-scenario=\"", "\"")?,
            label: extract_between("<tspan>", "</tspan>")?,
        })
    };
    let transitions: Vec<Transition> = svg.lines().filter_map(parse_transition).collect();
    assert_eq!(transitions.len(), svg.matches("marker-end").count());
    transitions
}

#[test]
fn diagram_has_exactly_the_transitions_of_the_code() {
    let mut in_code = BTreeSet::new();
    for (mode, event) in MODES
        .iter()
        .flat_map(|&mode| EVENTS.map(|event| (mode, event)))
    {
        if mode.apply_event(event) != mode {
            in_code.insert(format!(
                "{} {event:?} {}",
                mode.name(),
                mode.apply_event(event).name()
            ));
        }
    }
    let mut in_diagram = BTreeSet::new();
    for Transition {
        from, to, label, ..
    } in parse_transitions()
    {
        in_diagram.extend(
            label
                .split(", ")
                .map(|event| format!("{from} {event} {to}")),
        );
    }
    assert_eq!(in_diagram, in_code);
}

#[test]
fn every_transition_happens_in_its_scenario() {
    for Transition {
        from, to, scenario, ..
    } in parse_transitions()
    {
        let file =
            get_course_root().join(format!("chapters/24-a-star/tests/scenarios/{scenario}.txt"));
        let flags = ["--every-step", "--scenario", &file.to_string_lossy()];
        let frames = capture_frames("24-a-star", &flags);
        let modes = frames.iter().map(|frame| match frame.value("finished") {
            Some("1") => "finished",
            _ => frame.value("pilots").unwrap_or_default(),
        });
        let modes: Vec<&str> = modes.collect();
        assert!(
            modes.windows(2).any(|pair| pair == [&from, &to]),
            "{scenario}: {modes:?}"
        );
    }
}
