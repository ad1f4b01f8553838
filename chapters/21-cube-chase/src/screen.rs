//! Draws the chase: the maze with its dots, then the chasers, then the player.

use crate::growth::GrowthAnimation;
use crate::net::{draw_glyph, unfold_cube};
use crate::tile::Tile;
use crate::world::World;
use engine::Frame;

const PLAYER_GLYPH: char = '@';
const DEAD_PLAYER_GLYPH: char = 'X';
const CHASER_GLYPH: char = 'm';

pub fn draw_world(world: &World, growth: &GrowthAnimation) -> Frame {
    let mut net = unfold_cube(world.cube());
    draw_chasers(&mut net, world);
    let visible_count = growth.count_visible(world.opened_cells.len());
    for &cell in &world.opened_cells[visible_count..] {
        draw_glyph(&mut net, cell, Tile::Wall.to_glyph());
    }
    draw_player(&mut net, world);
    net.status("dots", world.dot_count());
    net
}

fn draw_chasers(net: &mut Frame, world: &World) {
    for chaser in &world.chasers {
        draw_glyph(net, chaser.point, CHASER_GLYPH);
    }
}

fn draw_player(net: &mut Frame, world: &World) {
    let glyph = if world.is_player_caught() {
        DEAD_PLAYER_GLYPH
    } else {
        PLAYER_GLYPH
    };
    draw_glyph(net, world.player.point(), glyph);
}
