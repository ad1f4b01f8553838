//! Labels each cell of the net with its slot in the store.

use crate::geometry::{FACES, FaceCoordinate, Point};
use crate::net::locate_in_net;
use crate::store::find_slot;
use engine::Frame;

/// Which part of its slot each cell shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelMode {
    Off,
    Row,
    Cell,
}

impl LabelMode {
    pub fn next(self) -> LabelMode {
        match self {
            LabelMode::Off => LabelMode::Row,
            LabelMode::Row => LabelMode::Cell,
            LabelMode::Cell => LabelMode::Off,
        }
    }
}

/// A cell can show only one digit, so the status gives the slots at and beside `player` in full.
pub fn draw_labels(net: &mut Frame, mode: LabelMode, player: Point, size: i32) {
    if mode == LabelMode::Off {
        return;
    }
    for face in FACES {
        for y in 0..size {
            for x in 0..size {
                draw_label(net, mode, FaceCoordinate { face, x, y }, size);
            }
        }
    }
    let neighbours = FACES.map(|face| player.step_toward(face));
    net.status("slot", format_slots(&[player], size));
    net.status("beside", format_slots(&neighbours, size));
}

fn draw_label(net: &mut Frame, mode: LabelMode, coordinate: FaceCoordinate, size: i32) {
    if let Some(slot) = find_slot(coordinate.to_point(size), size) {
        let shows_row = mode == LabelMode::Row;
        let number = if shows_row { slot.row } else { slot.cell };
        let (column, row) = locate_in_net(coordinate, size);
        net.put(column, row, get_last_digit(number));
    }
}

fn get_last_digit(number: i32) -> char {
    char::from_digit(number.unsigned_abs() % 10, 10).expect("a remainder of 10 is one digit")
}

/// Returns `row:cell` for each of `points` that has a slot, separated by spaces.
fn format_slots(points: &[Point], size: i32) -> String {
    let mut labels = Vec::new();
    for &point in points {
        if let Some(slot) = find_slot(point, size) {
            labels.push(format!("{}:{}", slot.row, slot.cell));
        }
    }
    labels.join(" ")
}
