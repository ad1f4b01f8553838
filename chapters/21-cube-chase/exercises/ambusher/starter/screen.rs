use crate::ambush::find_target;
use crate::growth::GrowthAnimation;
use crate::net::{draw_glyph, unfold_cube};
use crate::tile::Tile;
use crate::world::World;
use engine::Frame;

const TARGET_GLYPH: char = '+';

pub fn draw_world(world: &World, growth: &GrowthAnimation) -> Frame {
    let mut net = unfold_cube(world.cube());
    if world.ambush.is_marked {
        let target = find_target(world.player, world.ambush.facing, world.cube().size());
        draw_glyph(&mut net, target, TARGET_GLYPH);
    }
    draw_chasers(&mut net, world);
    let visible_count = growth.count_visible(world.opened_cells.len());
    for &cell in &world.opened_cells[visible_count..] {
        draw_glyph(&mut net, cell, Tile::Wall.to_glyph());
    }
    draw_player(&mut net, world);
    net.status("dots", world.dot_count());
    net
}
