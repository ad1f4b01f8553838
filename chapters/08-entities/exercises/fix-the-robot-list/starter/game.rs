use crate::level::PLAYER;
use crate::pos::Direction;
use crate::world::World;
use engine::{Frame, Game, Key, State};
