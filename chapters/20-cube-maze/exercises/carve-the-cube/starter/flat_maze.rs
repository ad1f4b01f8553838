use crate::map::{Map, Pos};
use crate::maze::DIRECTIONS;
use crate::tile::Tile;
