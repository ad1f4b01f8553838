//! The search view: shows one search step by step, and lets the player move its goal and add walls.

use crate::cost::{cost_to_tiles, estimate_cost, path_length};
use crate::map::{Map, PLAYER_GLYPH, Tile};
use crate::paths::Pathfinder;
use crate::pos::{Direction, Pos};
use crate::progress::{ReachedTile, SearchOutcome, SearchProgress};
use crate::render::{FrameBuilder, Point};
use engine::{Frame, Game, Key};
use std::time::Duration;

/// The name under which the engine knows `CONTROLS`.
pub const CONTROL_SET: &str = "search view";
pub const CONTROLS: [(&str, &str); 8] = [
    ("arrows", "move goal"),
    ("space", "step"),
    ("enter", "again"),
    ("e", "end"),
    ("c", "costs"),
    ("b/click", "wall"),
    ("h", "start here"),
    ("tab", "fly"),
];

pub const GOAL_GLYPH: char = 'G';
const EXPANDED_GLYPH: char = '-';
const FRONTIER_GLYPH: char = 'o';
const PATH_GLYPH: char = '+';

const ALL_STEPS: usize = usize::MAX;
/// The animation is fast enough to expand every tile of the map in this time.
const ANIMATION_DURATION: Duration = Duration::from_secs(20);

pub struct SearchView {
    /// A copy, so that the walls that are added here do not affect the flight.
    map: Map,
    pathfinder: Pathfinder,
    start: Pos,
    goal: Pos,
    step_count: usize,
    /// The state of the search after `step_count` steps.
    progress: SearchProgress,
    /// How long the animation has been running, or `None` if it is stopped.
    animation_time: Option<Duration>,
    shows_costs: bool,
}

impl SearchView {
    /// Without a `goal`, it uses the open tile that is farthest from `start`.
    pub fn new(map: &Map, start: Pos, goal: Option<Pos>) -> SearchView {
        let goal = goal.unwrap_or_else(|| find_farthest_tile(map, start));
        let mut pathfinder = Pathfinder::new(map);
        SearchView {
            map: map.clone(),
            progress: pathfinder.trace_search(start, goal, 0),
            pathfinder,
            start,
            goal,
            step_count: 0,
            animation_time: Some(Duration::ZERO),
            shows_costs: false,
        }
    }

    /// Once a search has finished, the view shows the finished search after every change.
    fn rerun_search(&mut self) {
        self.progress = self
            .pathfinder
            .trace_search(self.start, self.goal, self.step_count);
        if self.progress.outcome != SearchOutcome::Unfinished {
            self.stop_at_step(ALL_STEPS);
        }
    }

    fn stop_at_step(&mut self, step_count: usize) {
        self.step_count = step_count;
        self.animation_time = None;
    }

    fn restart_animation(&mut self) {
        self.step_count = 0;
        self.animation_time = Some(Duration::ZERO);
    }

    fn toggle_wall(&mut self, pos: Pos) {
        match self.map.get(pos) {
            Some(Tile::Building) => self.map.set(pos, Tile::Street),
            Some(_) => self.map.set(pos, Tile::Building),
            None => return,
        }
        self.pathfinder = Pathfinder::new(&self.map);
    }

    fn move_goal(&mut self, direction: Direction) {
        let target = self.goal.step(direction);
        if self.map.contains(target) {
            self.goal = target;
        }
    }

    fn add_status(&self, frame: &mut Frame) {
        let expanded_count = self.progress.count_expanded();
        frame.status("expanded", expanded_count);
        frame.status("frontier", self.progress.reached.len() - expanded_count);
        match &self.progress.outcome {
            SearchOutcome::Unfinished => frame.status("length", "not yet known"),
            SearchOutcome::NoPath => frame.status("length", "no path"),
            SearchOutcome::Path(path) => {
                frame.status("length", format!("{:.2}", path_length(path)))
            }
        }
    }
}

impl Game for SearchView {
    fn press(&mut self, key: Key) {
        match key {
            // `ALL_STEPS` wraps to 0, so a step after the end goes back to the start.
            Key::Wait => self.stop_at_step(self.step_count.wrapping_add(1)),
            Key::Enter => self.restart_animation(),
            Key::Letter('e') => self.step_count = ALL_STEPS,
            Key::Letter('b') => self.toggle_wall(self.goal),
            Key::Letter('h') => self.start = self.goal,
            Key::Letter('c') => self.shows_costs = !self.shows_costs,
            _ if let Some(direction) = Direction::from_key(key) => self.move_goal(direction),
            _ => {}
        }
        self.rerun_search();
    }

    fn click(&mut self, x: i32, y: i32) {
        self.toggle_wall(Pos::new(x, y));
        self.rerun_search();
    }

    fn tick(&mut self, elapsed: Duration) {
        let Some(time) = &mut self.animation_time else {
            return;
        };
        *time += elapsed;
        let tile_count = (self.map.width() * self.map.height()) as u128;
        let step_count = (tile_count * time.as_millis() / ANIMATION_DURATION.as_millis()) as usize;
        if step_count != self.step_count {
            self.step_count = step_count;
            self.rerun_search();
        }
    }

    fn draw(&self) -> Frame {
        let mut builder = FrameBuilder::new(&self.map);
        draw_reached_tiles(&mut builder, &self.progress.reached);
        if let SearchOutcome::Path(path) = &self.progress.outcome {
            for &pos in path {
                draw_tile(&mut builder, pos, PATH_GLYPH);
            }
            if !self.shows_costs {
                builder.draw_line(PATH_GLYPH, path);
            }
        }
        if self.shows_costs {
            draw_costs(&mut builder, &self.progress.reached);
            builder.follow(self.goal.into());
        }
        builder.draw_sprite(GOAL_GLYPH, self.goal, self.goal.into(), Direction::UP);
        builder.draw_sprite(PLAYER_GLYPH, self.start, self.start.into(), Direction::UP);
        let mut frame = builder.build();
        self.add_status(&mut frame);
        frame.show_controls(CONTROL_SET);
        frame.show_goal("Watch the search find a path. Move its goal, and click to add walls.");
        frame
    }
}

fn find_farthest_tile(map: &Map, start: Pos) -> Pos {
    map.positions()
        .filter(|&pos| map.is_open(pos))
        .max_by_key(|&pos| estimate_cost(start, pos))
        .unwrap_or(start)
}

fn draw_reached_tiles(builder: &mut FrameBuilder, tiles: &[ReachedTile]) {
    for tile in tiles {
        let glyph = if tile.is_expanded {
            EXPANDED_GLYPH
        } else {
            FRONTIER_GLYPH
        };
        draw_tile(builder, tile.pos, glyph);
    }
}

fn draw_tile(builder: &mut FrameBuilder, pos: Pos, glyph: char) {
    builder.frame.put(pos.x, pos.y, glyph);
    builder.scene.ground.put(pos.x, pos.y, glyph);
}

/// The window shows each cost in full. A printed frame has room only for the units digit.
fn draw_costs(builder: &mut FrameBuilder, tiles: &[ReachedTile]) {
    for tile in tiles {
        let cost = cost_to_tiles(tile.cost);
        let Point { x, y } = tile.pos.into();
        builder.scene.labels.push((x, y, format!("{cost:.1}")));
        let digit = char::from(b'0' + (cost % 10.0) as u8);
        builder.frame.put(tile.pos.x, tile.pos.y, digit);
    }
}
