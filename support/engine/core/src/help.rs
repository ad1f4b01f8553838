//! The text of `--help`.

use crate::config::LessonConfig;
use std::fmt::Write;

const FLAGS: [(&str, &str); 11] = [
    ("--terminal", "Play in the terminal, in colour"),
    ("--mute", "Play without sound"),
    (
        "--seed N",
        "The random seed (play picks one; a script uses 0)",
    ),
    ("--map FILE", "Start from a text map"),
    ("--keys SCRIPT", "Play a script and print the last frame"),
    ("--scenario FILE", "The same from a scenario file"),
    (
        "--every-step",
        "With a script or scenario, print every frame",
    ),
    ("--frames FILE", "Print the frames to this file"),
    (
        "--picture FILE",
        "Save the last frame's pixels as a PPM image",
    ),
    ("--record FILE", "Save this play as a new scenario file"),
    ("--help", "Print this text"),
];

pub fn format_help(lesson: &LessonConfig) -> String {
    let name = lesson.name;
    let mut text = format!(
        "Rocks & Robots, lesson {name}\n\
         Its chapter is book/src/{name}.md; `cargo run -- book` in the course directory opens the book.\n\n\
         With no flags it plays in a window or, with no display, in the terminal.\n\nFlags:\n"
    );
    let lesson_flags = lesson.options.iter().map(|option| {
        let flag = format!("--{} {}", option.name, option.value.unwrap_or(""));
        (flag, option.help)
    });
    let common_flags = FLAGS
        .iter()
        .filter(|(flag, _)| lesson.legend.is_some() || !flag.starts_with("--map"))
        .filter(|(flag, _)| lesson.has_sound || *flag != "--mute")
        .map(|(flag, help)| (flag.to_string(), *help));
    for (flag, help) in lesson_flags.chain(common_flags) {
        let _ = writeln!(text, "  {flag:17}{help}");
    }
    if !lesson.goal.is_empty() {
        let _ = writeln!(text, "\nGoal:\n  {}", lesson.goal);
    }
    let set_names = lesson.control_sets.iter().map(|(name, _)| *name);
    for set_name in [""].into_iter().chain(set_names) {
        let _ = match set_name {
            "" => writeln!(text, "\nControls:"),
            _ => writeln!(text, "\nControls in the {set_name}:"),
        };
        for (key, action) in lesson.list_controls(set_name, false) {
            let _ = writeln!(text, "  {key:17}{action}");
        }
    }
    if let Some(legend) = lesson.legend {
        text.push_str("\nA map holds:\n");
        let sheet = lesson.art.load_sheet();
        for glyph in legend.chars() {
            let _ = writeln!(text, "  {glyph:17}{}", sheet.describe(glyph));
        }
    }
    text.push_str(
        "\nA script is words separated by spaces: left right up down wait enter tab, esc backspace,\n\
         single characters, and time such as 500ms or 3s. For example: --keys \"left left wait\"\n",
    );
    text
}
