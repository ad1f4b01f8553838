//! A scenario's maps side by side, above the slider that steps through it.

use super::interactive::{LabeledProgram, render_stepper};
use super::invocation::{Invocation, find_test};
use crate::directive::Directive;
use crate::html::{Html, html, render_caption};
use crate::page::Page;
use anyhow::{Context, Result, bail, ensure};
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use snapshots::{Snapshot, SnapshotTest};

pub fn expand_scenario(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let (context, lesson) = (page.context, page.resolve_lesson(directive)?);
    let test = find_test(lesson, &directive.take_argument("the name of a scenario")?)?;
    let scenario = Scenario::read(&test.scenario)?;
    let snapshot_frames = Snapshot::read(&test.snapshot)?.0;
    let view = directive.take_option("show");
    let invocation = match view.as_deref() {
        Some("steps" | "pictures") => Invocation::from_directive(context, lesson, directive)?,
        _ => Invocation::new(context, lesson)?,
    };
    let invocation = invocation.with_scenario(&test)?;
    let mut caption = render_caption(&test.name, &scenario.note);
    let panels = match view.as_deref().unwrap_or("maps") {
        "file" => {
            let path = context.get_relative_path(&test.scenario)?;
            caption = render_caption(&path, "");
            vec![html!(
                r#"<div class="panel"><pre class="file">{{ text }}</pre></div>"#,
                text => context.read_text(&path)?.trim_end(),
            )]
        }
        "maps" => render_sequence(&snapshot_frames),
        "steps" => {
            let headings = scenario.keys.iter().map(|key| format!("after {key}"));
            let headings = std::iter::once("at the start".to_string()).chain(headings);
            render_sequence(&Vec::from_iter(headings.zip(invocation.list_frames()?)))
        }
        "pictures" => {
            let invocations = [&invocation.with_flags(&["--keys", ""]), &invocation];
            let frames = snapshot_frames.iter().zip(invocations);
            let panels = frames.map(|((heading, frame), invocation)| {
                let image = invocation.render_image(&format!("The map {heading}\n{frame}"))?;
                Ok(render_panel("", heading, image))
            });
            panels.collect::<Result<_>>()?
        }
        other => bail!("`show=` takes maps, steps, pictures or file, and not `{other}`"),
    };
    render_figure(page, &test, caption, panels, &[("", &invocation)])
}

/// A scenario that an attempt, or another lesson, fails.
pub fn expand_wrong(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let (context, lesson) = (page.context, page.resolve_lesson(directive)?);
    let test = find_test(lesson, &directive.take_argument("the name of a scenario")?)?;
    let (failing_lesson, failing_label) = match directive.take_option("by") {
        Some(name) => {
            let other = context.course.find_lesson(&name)?;
            (other, format!("lesson {}", other.number))
        }
        None => (lesson, "the attempt".to_string()),
    };
    let failing = Invocation::from_directive(context, failing_lesson, directive)?;
    let failing = failing.with_scenario(&test)?;
    let actual = (failing.list_frames()?.pop()).context("the program printed no frame")?;
    let frames = Snapshot::read(&test.snapshot)?.0;
    let ((heading, expected), earlier) = frames.split_last().context("the snapshot is empty")?;
    ensure!(
        actual.with_status_names_of(expected) != *expected,
        "`{}` passes, so there is no wrong map to show",
        test.name
    );
    let mut panels = render_sequence(earlier);
    for (class, heading, frame) in [
        ("", format!("expected {heading}"), expected),
        ("wrong", format!("{failing_label} gives"), &actual),
    ] {
        panels.push(render_panel(class, &heading, render_frame(frame, expected)));
    }
    let passing_label = format!("lesson {}", lesson.number);
    let programs = [
        (&*passing_label, &failing.with_lesson(lesson)?),
        (&*failing_label, &failing),
    ];
    let caption = render_caption(&test.name, "");
    render_figure(page, &test, caption, panels, &programs)
}

fn render_figure(
    page: &mut Page,
    test: &SnapshotTest,
    caption: Html,
    panels: Vec<Html>,
    programs: &[LabeledProgram],
) -> Result<String> {
    let body = html!(
        r#"<div class="panels">{% for panel in panels %}{{ panel }}{% endfor %}</div>{{ stepper }}"#,
        panels,
        stepper => render_stepper(page, test, programs)?,
    );
    let html = html!(
        r#"<figure class="scenario" data-scenario="{{ name }}">
             <figcaption>{{ caption }}</figcaption>{{ body }}
           </figure>"#,
        caption,
        name => &test.name,
        body => page.fragments.add(body),
    );
    Ok(html.to_string())
}

/// A panel for each frame, marked where it differs from the previous one.
fn render_sequence(frames: &[(String, Printed)]) -> Vec<Html> {
    let panels = frames.iter().enumerate().map(|(index, (heading, frame))| {
        let previous = &frames[index.saturating_sub(1)].1;
        render_panel("", heading, render_frame(frame, previous))
    });
    panels.collect()
}

fn render_panel(class: &str, heading: &str, body: Html) -> Html {
    html!(
        r#"<div class="panel {{ class }}"><span>{{ heading }}</span>{{ body }}</div>"#,
        class, body, heading => heading.trim_end_matches(':'),
    )
}

/// `frame` as it prints, marked where it differs from `reference` if their heights are equal.
fn render_frame(frame: &Printed, reference: &Printed) -> Html {
    let is_comparable = frame.rows.len() == reference.rows.len();
    let reference_rows = &if is_comparable { reference } else { frame }.rows;
    let rows = frame
        .rows
        .iter()
        .zip(reference_rows)
        .map(|(row, reference)| {
            let mut reference = reference.chars();
            let cells = row.chars().map(|it| (it, reference.next() != Some(it)));
            let cells = Vec::from_iter(cells);
            Vec::from_iter(cells.chunk_by(|a, b| a.1 == b.1).map(|run| {
                let text: String = run.iter().map(|(glyph, _)| glyph).collect();
                (text, run[0].1)
            }))
        });
    let status = frame.status.iter().map(|(name, value)| {
        let differs = reference.value(name) != Some(value);
        vec![(format!("{name}: {value}"), differs)]
    });
    html!(
        r#"<pre class="map">{{ rows }}</pre><pre class="status">{{ status }}</pre>"#,
        rows => render_marked_lines(rows),
        status => render_marked_lines(status),
    )
}

/// Each line is a list of spans: a text, and whether it is marked.
fn render_marked_lines(lines: impl Iterator<Item = Vec<(String, bool)>>) -> Html {
    html!(
        "{% for line in lines %}
           {% if not loop.first %}&#10;{% endif %}
           {% for text, is_marked in line %}
             {% if is_marked %}<mark>{{ text }}</mark>{% else %}{{ text }}{% endif %}
           {% endfor %}
         {% endfor %}",
        lines => Html::from_iter(lines),
    )
}
