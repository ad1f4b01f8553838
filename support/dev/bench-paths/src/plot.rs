//! The time for a route on each map, as dots on a logarithmic axis.

use crate::table::sanitize_name;
use crate::timing::{MapResult, SEARCH_NAMES};

const COLOURS: [&str; SEARCH_NAMES.len()] = [
    "#8a8f98", "#b07aa1", "#e8892b", "#2e9e6b", "#d1495b", "#2f7fe0",
];
const SHAPES: [&str; SEARCH_NAMES.len()] = ["■", "◆", "▲", "▼", "✚", "●"];
/// Each is ten times the one before.
const TICKS: [&str; 7] = [
    "0.1 µs", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms",
];
const LEFT_MARGIN: f64 = 130.0;
const DECADE_WIDTH: f64 = 90.0;
const TOP_MARGIN: f64 = 56.0;
const ROW_HEIGHT: f64 = 28.0;

pub fn render_svg(rows: &[MapResult]) -> String {
    let bottom = TOP_MARGIN + ROW_HEIGHT * rows.len() as f64;
    let (width, height) = (
        LEFT_MARGIN + DECADE_WIDTH * TICKS.len() as f64 - 50.0,
        bottom + 20.0,
    );
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"13\">\n"
    );
    for (index, name) in SEARCH_NAMES.iter().enumerate() {
        let legend_entry = format!("{} {name}", SHAPES[index]);
        svg += &render_text(
            60.0 + 118.0 * index as f64,
            18.0,
            "middle",
            COLOURS[index],
            &legend_entry,
        );
    }
    for (index, tick) in TICKS.iter().enumerate() {
        let x = LEFT_MARGIN + DECADE_WIDTH * index as f64;
        svg += &format!("<path d=\"M{x} 36V{}\" stroke=\"#8884\"/>\n", bottom - 10.0);
        svg += &render_text(x, bottom + 8.0, "middle", "currentColor", tick);
    }
    for (index, row) in rows.iter().enumerate() {
        let y = TOP_MARGIN + ROW_HEIGHT * index as f64;
        svg += &render_text(
            LEFT_MARGIN - 12.0,
            y,
            "end",
            "currentColor",
            &sanitize_name(&row.map),
        );
        for (search, time) in row.times.iter().enumerate() {
            let x = LEFT_MARGIN + DECADE_WIDTH * (time.route_us.log10() + 1.0);
            svg += &render_text(x, y, "middle", COLOURS[search], SHAPES[search]);
        }
    }
    svg + "</svg>\n"
}

fn render_text(x: f64, y: f64, anchor: &str, colour: &str, content: &str) -> String {
    format!(
        "<text x=\"{x:.0}\" y=\"{y}\" text-anchor=\"{anchor}\" fill=\"{colour}\">{content}</text>\n"
    )
}
