//! Draws the diagrams of the cube's chapters with the lessons' own code. The book shows the snapshots.

#[path = "../../chapters/20-cube-maze/src/cube.rs"]
pub mod cube;
#[path = "../../chapters/21-cube-chase/src/distance.rs"]
pub mod distance;
#[path = "../../chapters/19-cube/src/geometry.rs"]
pub mod geometry;
#[path = "../../chapters/19-cube/src/net.rs"]
pub mod net;
#[path = "../../chapters/21-cube-chase/src/oracle.rs"]
pub mod oracle;
#[path = "../../chapters/19-cube/src/store.rs"]
pub mod store;
#[path = "../../chapters/18-maze/src/tile.rs"]
pub mod tile;

use geometry::{FACES, Face, FaceCoordinate, Point};
use store::{Slot, count_rows, find_slot, get_point};

const SIZE: i32 = 5;
const CELL_PIXELS: i32 = 30;
const EDGE_COUNT: i32 = 12;
/// The colours that the window gives the faces.
const FACE_FILLS: [&str; 6] = [
    "#ffe9a8", "#9cf0a8", "#9cc8ff", "#ffb48c", "#d4acff", "#8cf0e8",
];
const SOLID_FILL: &str = "#555b70";
const PALE_FILL: &str = "#eef0f6";

fn render_svg(width: i32, height: i32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         font-family=\"sans-serif\" font-size=\"12\" text-anchor=\"middle\" stroke=\"none\">\n{body}</svg>"
    )
}

fn render_text(x: i32, y: i32, fill: &str, content: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\">{content}</text>")
}

fn render_tile(x: i32, y: i32, width: i32, fill: &str, label: &str) -> String {
    let (inner_width, height) = (width - 1, CELL_PIXELS - 1);
    let rect = format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{inner_width}\" height=\"{height}\" fill=\"{fill}\"/>"
    );
    format!(
        "{rect}{}\n",
        render_text(x + width / 2, y + 19, "#111", label)
    )
}

/// Renders the net and its face names. `get_style` returns the fill and label of each non-corner cell.
fn render_net(get_style: impl Fn(FaceCoordinate, Point, Slot) -> (String, String)) -> String {
    const GAP: i32 = 6;
    let get_origin = |coordinate| {
        let (x, y) = net::locate_in_net(coordinate, SIZE);
        (
            x * CELL_PIXELS + x / SIZE * GAP,
            y * CELL_PIXELS + (y / SIZE + 1) * 4 * GAP,
        )
    };
    let mut body = String::new();
    for face in FACES {
        for (x, y) in (0..SIZE * SIZE).map(|cell| (cell % SIZE, cell / SIZE)) {
            let coordinate = FaceCoordinate { face, x, y };
            let point = coordinate.to_point(SIZE);
            let (fill, label) = match find_slot(point, SIZE) {
                Some(slot) => get_style(coordinate, point, slot),
                None => (SOLID_FILL.into(), String::new()),
            };
            body += &render_tile(
                get_origin(coordinate).0,
                get_origin(coordinate).1,
                CELL_PIXELS,
                &fill,
                &label,
            );
        }
        let (x, y) = get_origin(FaceCoordinate { face, x: 0, y: 0 });
        let name = format!("{} {}", face as i32, face.name());
        body += &render_text(x + SIZE * CELL_PIXELS / 2, y - GAP, "currentColor", &name);
    }
    render_svg(
        4 * SIZE * CELL_PIXELS + 3 * GAP,
        3 * SIZE * CELL_PIXELS + 12 * GAP,
        &body,
    )
}

fn format_coordinates(Point { x, y, z }: Point) -> String {
    format!("{x}{y}{z}")
}

fn get_edge_fill(row: i32) -> String {
    format!("hsl({} 75% 74%)", row * 150 % 360)
}

#[test]
fn faces_diagram_matches_its_snapshot() {
    let get_style = |coordinate: FaceCoordinate, point, _| {
        (
            FACE_FILLS[coordinate.face as usize].into(),
            format_coordinates(point),
        )
    };
    insta::assert_snapshot!("faces", render_net(get_style));
}

#[test]
fn edges_diagram_matches_its_snapshot() {
    let get_style = |_, _, Slot { row, cell }| {
        let fill = if row < EDGE_COUNT {
            get_edge_fill(row)
        } else {
            PALE_FILL.into()
        };
        (fill, format!("{row}:{cell}"))
    };
    insta::assert_snapshot!("edges", render_net(get_style));
}

#[test]
fn rows_diagram_matches_its_snapshot() {
    const COLUMN_PIXELS: i32 = 206;
    const ROWS_PER_COLUMN: i32 = 12;
    let mut body = String::new();
    for row in 0..count_rows(SIZE) {
        let (left, top) = (
            row / ROWS_PER_COLUMN * COLUMN_PIXELS,
            row % ROWS_PER_COLUMN * CELL_PIXELS,
        );
        let point = |cell| get_point(Slot { row, cell }, SIZE);
        let mut faces = FACES.to_vec();
        faces.retain(|&face| point(0).is_on_face(face, SIZE));
        let fill = match faces[..] {
            [face] => FACE_FILLS[face as usize].into(),
            _ => get_edge_fill(row),
        };
        let names: Vec<_> = faces.into_iter().map(Face::name).collect();
        body += &render_text(left + 10, top + 19, "currentColor", &row.to_string());
        for cell in 0..SIZE - 2 {
            body += &render_tile(
                left + 22 + cell * CELL_PIXELS,
                top,
                CELL_PIXELS,
                &fill,
                &format_coordinates(point(cell)),
            );
        }
        body += &render_text(left + 156, top + 19, "currentColor", &names.join(", "));
    }
    insta::assert_snapshot!(
        "rows",
        render_svg(3 * COLUMN_PIXELS, ROWS_PER_COLUMN * CELL_PIXELS, &body)
    );
}

#[test]
fn rooms_diagram_matches_its_snapshot() {
    let get_style = |coordinate: FaceCoordinate, _, _| match coordinate.x % 2 + coordinate.y % 2 {
        2 => (FACE_FILLS[coordinate.face as usize].into(), "R".into()),
        1 => (PALE_FILL.into(), "d".into()),
        _ => (SOLID_FILL.into(), String::new()),
    };
    insta::assert_snapshot!("rooms", render_net(get_style));
}

#[test]
fn distances_diagram_matches_its_snapshot() {
    let get_style = |_, point, _| {
        let steps = distance::measure_distance(Point::new(2, 1, 0), point, SIZE);
        (format!("hsl({} 80% 74%)", steps * 28), steps.to_string())
    };
    insta::assert_snapshot!("distances", render_net(get_style));
}
