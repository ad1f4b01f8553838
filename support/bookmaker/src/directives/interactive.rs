//! The data from which the scripts in `book/theme/` make a figure interactive. `globals.d.ts`
//! declares its type.

use super::invocation::Invocation;
use crate::html::{Html, html, render_code_spans};
use crate::page::Page;
use crate::wasm::INSTALL_TARGET_ADVICE;
use anyhow::Result;
use engine_core::scenario::Scenario;
use serde_json::{Value, json};
use snapshots::SnapshotTest;

/// One program of a figure, and its label if there are several. All have the same flags.
pub type LabeledProgram<'a> = (&'a str, &'a Invocation<'a>);

/// Whether `scenario` starts a game other than the one that the lesson starts by default.
pub fn is_custom_start(scenario: &Scenario) -> bool {
    scenario.map.is_some() || !scenario.options.is_empty()
}

/// The container of a game that starts where the picture's run started.
pub fn render_game(page: &mut Page, programs: &[LabeledProgram]) -> Result<Html> {
    let mut scenario = programs[0].1.record_scenario()?;
    scenario.keys.clear();
    if programs[0].1.reads_files(&scenario) {
        return Ok(html!(""));
    }
    if !page.context.has_games() {
        return Ok(html!(
            r#"<p class="games-unavailable">This picture can be a game. {{ advice }}</p>"#,
            advice => render_code_spans(INSTALL_TARGET_ADVICE),
        ));
    }
    let data = json!({
        "scenario": scenario.to_string(),
        "isCustomStart": is_custom_start(&scenario),
        "programs": register_games(page, programs),
    });
    Ok(render_container("game", data))
}

/// The container of a slider that steps through `test`: in the running programs if it can, and
/// otherwise in their recorded frames.
pub fn render_stepper(
    page: &mut Page,
    test: &SnapshotTest,
    programs: &[LabeledProgram],
) -> Result<Html> {
    let invocation = programs[0].1;
    let mut text = engine_core::text::read(&test.scenario)?;
    let mut scenario = Scenario::parse(&text)?;
    if invocation.flags.len() > ["--scenario", "FILE"].len() {
        scenario = Scenario {
            note: scenario.note,
            keys: scenario.keys,
            ..invocation.record_scenario()?
        };
        text = scenario.to_string();
    }
    let programs = if page.context.has_games() && !invocation.reads_files(&scenario) {
        register_games(page, programs)
    } else {
        let recorded = programs.iter().map(|(label, invocation)| {
            let frames = Vec::from_iter(invocation.list_frames()?.iter().map(ToString::to_string));
            Ok(json!({ "label": label, "frames": frames }))
        });
        recorded.collect::<Result<_>>()?
    };
    let script = engine_core::script::write(&scenario.keys);
    let data = json!({ "scenario": text, "script": script, "programs": programs });
    Ok(render_container("stepper", data))
}

fn register_games(page: &mut Page, programs: &[LabeledProgram]) -> Vec<Value> {
    let entries = programs.iter().map(|(label, invocation)| {
        page.games.insert(invocation.program.name.clone());
        json!({ "label": label, "module": invocation.program.name })
    });
    entries.collect()
}

fn render_container(kind: &str, data: Value) -> Html {
    html!(
        r#"<div class="interactive" data-{{ kind }}="{{ data }}"></div>"#,
        kind, data => data.to_string(),
    )
}
