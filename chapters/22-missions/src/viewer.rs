//! The viewer: draws a mission's routes, and lets the keys convert and damage its file in memory.

use crate::formats::Format;
use crate::map::PLAYER_GLYPH;
use crate::mission::{MAX_SHIP_TYPE, Route};
use crate::pos::Direction;
use crate::render::FrameBuilder;
use crate::setup::Setup;
use engine::{Error, Frame, Game, Key, Start};

const WAYPOINT_GLYPH: char = '+';

/// An offset in a file, and the invalid bytes that the key `z` writes there.
type Corruption = (usize, &'static [u8]);

/// Each replaces a zero: an early one, those on both sides of the types, and the last one.
const BINARY_CORRUPTIONS: [Corruption; 4] = [(4, b"z"), (0x27, b"z"), (0x3C, b"z"), (0x4F, b"z")];
/// Each is on a different line, since a line and its CRLF are four bytes.
const TEXT_CORRUPTIONS: [Corruption; 4] = [
    (4, b"z"),      // The first digit is too large for a byte.
    (8, b"\"`"),    // The second digit makes the value 256.
    (12, b" \x80"), // The character after the highest digit.
    (16, b" \x1F"), // The character before the lowest digit.
];

pub struct Viewer {
    setup: Setup,
    heading: Direction,
    format: Format,
    /// The mission in `format`, with any damage. Each frame reads it again.
    file: Vec<u8>,
    /// The number of times that `z` was pressed since the file was restored or converted.
    corruption_count: usize,
    /// The index of the only route that is shown, or `None` to show all routes.
    selected_route: Option<usize>,
    is_zoomed: bool,
}

impl Viewer {
    pub fn new(start: Start) -> Result<Viewer, Error> {
        let setup = Setup::new(&start)?;
        let format = setup.briefing.format.unwrap_or(Format::Binary);
        Ok(Viewer {
            file: format.write(&setup.briefing.mission),
            setup,
            heading: Direction::UP,
            format,
            corruption_count: 0,
            selected_route: None,
            is_zoomed: false,
        })
    }

    fn rewrite_file(&mut self, format: Format) {
        self.format = format;
        self.file = format.write(&self.setup.briefing.mission);
        self.corruption_count = 0;
    }

    /// Replaces the previous corruption with the next one. The length of the file does not change.
    fn corrupt_file(&mut self) {
        let corruptions = match self.format {
            Format::Binary => BINARY_CORRUPTIONS,
            Format::TextSafe => TEXT_CORRUPTIONS,
        };
        let (offset, bytes) = corruptions[self.corruption_count % corruptions.len()];
        self.corruption_count += 1;
        let mut corrupted = self.format.write(&self.setup.briefing.mission);
        corrupted[offset..offset + bytes.len()].copy_from_slice(bytes);
        let length = self.file.len().min(corrupted.len());
        self.file[..length].copy_from_slice(&corrupted[..length]);
    }

    /// Writes the file again, with a type in slot 0 that no ship has.
    fn write_invalid_type(&mut self) {
        let mut mission = self.setup.briefing.mission.clone();
        mission.write_slot(0, MAX_SHIP_TYPE + 1, &[]);
        self.file = self.format.write(&mission);
    }

    fn select_next_route(&mut self) {
        let next = self.selected_route.map_or(0, |index| index + 1);
        let route_count = self.setup.briefing.mission.routes().len();
        self.selected_route = (next < route_count).then_some(next);
    }

    fn move_player(&mut self, direction: Direction) {
        self.heading = direction;
        let target = self.setup.player.step(direction);
        if self.setup.map.is_open(target) {
            self.setup.player = target;
        }
    }

    fn filter_selected(&self, routes: Vec<Route>) -> Vec<Route> {
        match self.selected_route {
            Some(index) => routes.into_iter().skip(index).take(1).collect(),
            None => routes,
        }
    }
}

impl Game for Viewer {
    fn press(&mut self, key: Key) {
        match key {
            Key::Wait => self.select_next_route(),
            Key::Tab => self.is_zoomed = !self.is_zoomed,
            Key::Enter => self.rewrite_file(self.format),
            Key::Letter('c') => self.rewrite_file(self.format.other()),
            Key::Letter('x') => self.file.truncate(self.file.len() / 2),
            Key::Letter('p') => self.file.extend(b"  \r\n"),
            Key::Letter('z') => self.corrupt_file(),
            Key::Letter('t') => self.write_invalid_type(),
            _ if let Some(direction) = Direction::from_key(key) => self.move_player(direction),
            _ => {}
        }
    }

    fn draw(&self) -> Frame {
        let mut builder = FrameBuilder::new(&self.setup.map);
        builder.frame.status("mission", &self.setup.briefing.name);
        builder.frame.status("form", self.format);
        match self.format.read(&self.file) {
            Ok(mission) => {
                let routes = self.filter_selected(mission.routes());
                draw_routes(&mut builder, &routes);
                add_status(&mut builder.frame, &routes);
            }
            Err(error) => {
                builder.frame.status("error", error);
                builder
                    .frame
                    .say("The file is damaged. Press Enter to restore it");
            }
        }
        let player = self.setup.player;
        builder.draw_sprite(PLAYER_GLYPH, player, player.into(), self.heading);
        if self.is_zoomed {
            builder.follow(player.into());
        }
        builder.build()
    }
}

/// Draws the ships last, so that no waypoint hides one.
fn draw_routes(builder: &mut FrameBuilder, routes: &[Route]) {
    for route in routes {
        builder.draw_line(route.glyph(), &route.waypoints);
        for pos in &route.waypoints {
            builder.frame.put(pos.x, pos.y, WAYPOINT_GLYPH);
        }
    }
    for route in routes {
        let start = route.waypoints[0];
        let next = route.waypoints.iter().find(|&&pos| pos != start);
        let heading = next.map_or(Direction::UP, |&next| start.direction_to(next));
        builder.draw_sprite(route.glyph(), start, start.into(), heading);
    }
}

fn add_status(frame: &mut Frame, routes: &[Route]) {
    frame.status("slots", join_values(routes, |route| route.slot));
    frame.status("points", join_values(routes, |route| route.waypoints.len()));
}

/// The result of `get_value` for each route, separated by spaces.
fn join_values(routes: &[Route], get_value: fn(&Route) -> usize) -> String {
    let values: Vec<String> = routes
        .iter()
        .map(|route| get_value(route).to_string())
        .collect();
    values.join(" ")
}
