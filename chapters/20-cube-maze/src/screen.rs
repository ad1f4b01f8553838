//! Draws the part of the cube's maze that has grown so far.

use crate::growth::GrowthAnimation;
use crate::net::{draw_glyph, unfold_cube};
use crate::tile::Tile;
use crate::world::World;
use engine::Frame;

const PLAYER_GLYPH: char = '@';
const EXIT_GLYPH: char = '>';

pub fn draw_world(world: &World, growth: &GrowthAnimation) -> Frame {
    let mut net = unfold_cube(&world.cube);
    draw_glyph(&mut net, world.exit, EXIT_GLYPH);
    let visible_count = growth.count_visible(world.opened_cells.len());
    for &cell in &world.opened_cells[visible_count..] {
        draw_glyph(&mut net, cell, Tile::Wall.to_glyph());
    }
    draw_glyph(&mut net, world.player.point(), PLAYER_GLYPH);
    net
}
