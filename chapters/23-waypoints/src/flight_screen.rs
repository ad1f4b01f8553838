//! Draws the flight: the ships, their routes and the status.

use crate::headquarters::{Craft, Headquarters};
use crate::map::Map;
use crate::render::{FrameBuilder, Point};
use crate::ship::Ship;
use engine::Frame;

pub fn draw(headquarters: &Headquarters, map: &Map, shows_whole_map: bool) -> Frame {
    let mut builder = FrameBuilder::new(map);
    for craft in headquarters.others() {
        draw_ship(&mut builder, &craft.ship);
        if shows_whole_map {
            draw_route(&mut builder, craft);
        }
    }
    draw_ship(&mut builder, headquarters.player_ship());
    if !shows_whole_map {
        builder.follow(interpolate_position(headquarters.player_ship()));
    }
    add_status(&mut builder.frame, headquarters);
    builder.build()
}

fn draw_ship(builder: &mut FrameBuilder, ship: &Ship) {
    let point = interpolate_position(ship);
    builder.draw_sprite(ship.glyph(), ship.pos(), point, ship.heading());
}

/// The point between the previous tile of `ship` and its current tile where the window shows it.
fn interpolate_position(ship: &Ship) -> Point {
    let (from, to) = (Point::from(ship.previous_pos()), Point::from(ship.pos()));
    let fraction = ship.remaining_fraction();
    Point {
        x: to.x + (from.x - to.x) * fraction,
        y: to.y + (from.y - to.y) * fraction,
    }
}

fn draw_route(builder: &mut FrameBuilder, craft: &Craft) {
    let mut positions = vec![craft.ship.pos()];
    positions.extend(craft.pilot.remaining_waypoints());
    builder.draw_line(craft.ship.glyph(), &positions);
}

fn add_status(frame: &mut Frame, headquarters: &Headquarters) {
    frame.status("ships", headquarters.others().len());
    frame.status("finished", headquarters.finished_count());
    if headquarters.others().is_empty() && headquarters.finished_count() > 0 {
        frame.say("Every ship has finished. Press Enter to fly again");
    }
}
