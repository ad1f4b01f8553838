//! Draws the part of the maze that has grown so far.

use crate::growth::GrowthAnimation;
use crate::map::{Map, Pos};
use crate::maze::list_passages;
use crate::tile::Tile;
use crate::world::World;
use engine::Frame;

const PLAYER_GLYPH: char = '@';
const EXIT_GLYPH: char = '>';
const FRONTIER_COLOUR: u32 = 0xff8a00;

pub fn draw_world(world: &World, growth: &GrowthAnimation) -> Frame {
    let mut frame = world.map.to_frame();
    frame.put(world.exit.x, world.exit.y, EXIT_GLYPH);
    let visible_count = growth.count_visible(world.opened_cells.len());
    let (visible_cells, hidden_cells) = world.opened_cells.split_at(visible_count);
    for cell in hidden_cells {
        frame.put(cell.x, cell.y, Tile::Wall.to_glyph());
    }
    if !hidden_cells.is_empty() {
        highlight_frontier(&mut frame, &world.map, visible_cells);
    }
    frame.put(world.player.x, world.player.y, PLAYER_GLYPH);
    frame
}

/// Highlights each door from a visible room to a room that `frame` still shows as wall.
fn highlight_frontier(frame: &mut Frame, map: &Map, visible_cells: &[Pos]) {
    // The list alternates between rooms and doors, and starts with a room.
    for &room in visible_cells.iter().step_by(2) {
        for passage in list_passages(map, room) {
            if frame.get(passage.room.x, passage.room.y) == Some(Tile::Wall.to_glyph()) {
                frame.highlight(passage.door.x, passage.door.y, FRONTIER_COLOUR);
            }
        }
    }
}
