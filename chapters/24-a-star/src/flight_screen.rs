//! Draws the flight: the ships, their routes and paths, the shots and the status.

use crate::headquarters::{Craft, Headquarters};
use crate::mode::Mode;
use crate::pos::Direction;
use crate::render::{FrameBuilder, Point};
use crate::setup::Setup;
use crate::ship::Ship;
use crate::shots::Shots;
use crate::sight::NIGHT_SIGHT_RANGE;
use engine::{Frame, State};

const WRECK_GLYPH: char = 'X';
const SHOT_GLYPH: char = '*';
const EXPLOSION_GLYPH: char = '%';
/// How far above a ship its label is, in tiles.
const LABEL_OFFSET: f32 = 0.7;

pub fn draw(headquarters: &Headquarters, setup: &Setup, shows_whole_map: bool) -> Frame {
    let mut builder = FrameBuilder::new(&setup.map);
    draw_shots(&mut builder, headquarters.shots());
    for craft in headquarters.others() {
        draw_ship(&mut builder, &craft.ship, craft.ship.glyph());
        if matches!(craft.pilot.mode(), Mode::Hunt | Mode::Fire | Mode::PathSeek) {
            draw_mode_and_path(&mut builder, craft);
        } else if shows_whole_map {
            draw_route(&mut builder, craft);
        }
    }
    let player = headquarters.player_ship();
    let glyph = match headquarters.score().state() {
        State::Dead => WRECK_GLYPH,
        _ => player.glyph(),
    };
    draw_ship(&mut builder, player, glyph);
    if !shows_whole_map {
        builder.follow(interpolate_position(player));
    }
    builder.scene.night = setup.briefing.is_night.then_some(NIGHT_SIGHT_RANGE);
    add_status(&mut builder.frame, headquarters, setup.briefing.is_night);
    add_goal(
        &mut builder.frame,
        &setup.briefing.name,
        headquarters.score().quota,
    );
    builder.build()
}

fn draw_ship(builder: &mut FrameBuilder, ship: &Ship, glyph: char) {
    let point = interpolate_position(ship);
    builder.draw_sprite(glyph, ship.pos(), point, ship.heading());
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

fn draw_mode_and_path(builder: &mut FrameBuilder, craft: &Craft) {
    let Point { x, y } = interpolate_position(&craft.ship);
    let label = craft.pilot.mode().name().to_string();
    builder.scene.labels.push((x, y - LABEL_OFFSET, label));
    let mut positions = vec![craft.ship.pos()];
    positions.extend(craft.pilot.path());
    builder.draw_line(craft.ship.glyph(), &positions);
}

fn draw_shots(builder: &mut FrameBuilder, shots: &Shots) {
    for shot in shots.in_flight() {
        let mut point = Point::from(shot.pos);
        point.x += shot.heading.dx as f32 * shot.step_fraction();
        point.y += shot.heading.dy as f32 * shot.step_fraction();
        builder.draw_sprite(SHOT_GLYPH, shot.pos, point, shot.heading);
    }
    for explosion in shots.explosions() {
        let pos = explosion.pos;
        builder.draw_sprite(EXPLOSION_GLYPH, pos, pos.into(), Direction::UP);
    }
}

fn add_status(frame: &mut Frame, headquarters: &Headquarters, is_night: bool) {
    let (score, others) = (headquarters.score(), headquarters.others());
    frame.state = score.state();
    frame.status("ships", others.len());
    frame.status("finished", headquarters.finished_count());
    frame.status("kills", score.kills);
    frame.status("quota", score.quota);
    frame.status("shield", score.shield);
    match score.state() {
        State::Won => {
            frame.status("mission", "won");
            frame.say("Press Enter to go on");
        }
        State::Dead => add_defeat(frame, "Press Enter to fly again"),
        _ if !headquarters.is_quota_reachable() => {
            add_defeat(frame, "Too many got away. Press Enter to fly again");
        }
        _ => frame.status("mission", if is_night { "night" } else { "day" }),
    }
    let modes: Vec<&str> = others
        .iter()
        .map(|craft| craft.pilot.mode().name())
        .collect();
    frame.hidden_status("pilots", modes.join(" "));
}

fn add_defeat(frame: &mut Frame, message: &str) {
    frame.status("mission", "lost");
    frame.show_ending("Mission lost");
    frame.say(message);
}

fn add_goal(frame: &mut Frame, mission_name: &str, quota: usize) {
    if quota > 0 {
        frame.show_goal(&format!(
            "Mission {mission_name}: shoot down {quota} of the ships before they get away. \
             They shoot back, and you lose when your shield reaches 0."
        ));
    }
}
