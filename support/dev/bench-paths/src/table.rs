//! The results, as Markdown.

use crate::timing::{
    GRID_PATHFINDING, LESSON_24, LESSON_25, MapResult, PATHFINDING, SEARCH_NAMES, Timing,
};

const RATIOS: [(usize, usize); 3] = [
    (LESSON_24, PATHFINDING),
    (LESSON_25, PATHFINDING),
    (LESSON_25, GRID_PATHFINDING),
];

pub fn render_tables(rows: &[MapResult]) -> String {
    [
        render_times("µs for a route", rows, |time| time.route_us),
        render_times("ms to prepare", rows, |time| time.prepare_ms),
        render_speedups(rows),
    ]
    .join("\n")
}

fn render_times(title: &str, rows: &[MapResult], time: fn(Timing) -> f64) -> String {
    let mut text = render_header(title, &SEARCH_NAMES.map(String::from));
    for row in rows {
        text += &render_row(&row.map, row.times.map(time));
    }
    text
}

fn render_speedups(rows: &[MapResult]) -> String {
    let mut text = render_speedup_header();
    for row in rows {
        let name = format!("{} ({} routes)", row.map, row.routes);
        text += &render_row(
            &name,
            RATIOS.map(|(search, peer)| row.get_speedup(search, peer)),
        );
    }
    text + &render_mean_row(rows)
}

/// Renders only the geometric means of the speedups.
pub fn render_means(rows: &[MapResult]) -> String {
    render_speedup_header() + &render_mean_row(rows)
}

fn render_speedup_header() -> String {
    let names = RATIOS
        .map(|(search, peer)| format!("{} against {}", SEARCH_NAMES[search], SEARCH_NAMES[peer]));
    render_header("times as fast", &names)
}

fn render_mean_row(rows: &[MapResult]) -> String {
    let mean = |(search, peer)| {
        let logarithms = rows.iter().map(|row| row.get_speedup(search, peer).ln());
        (logarithms.sum::<f64>() / rows.len() as f64).exp()
    };
    render_row("geometric mean", RATIOS.map(mean))
}

fn render_header(title: &str, names: &[String]) -> String {
    format!(
        "| {title} | {} |\n|---|{}\n",
        names.join(" | "),
        "--:|".repeat(names.len())
    )
}

fn render_row<const N: usize>(name: &str, numbers: [f64; N]) -> String {
    let cells = numbers.map(|number| match number {
        100.0.. => format!("{number:.0}"),
        10.0.. => format!("{number:.1}"),
        _ => format!("{number:.2}"),
    });
    format!("| {} | {} |\n", sanitize_name(name), cells.join(" | "))
}

/// Replaces each character of `name` that could be Markdown or SVG markup with `?`.
pub fn sanitize_name(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && !" -_.()".contains(c), "?")
}
