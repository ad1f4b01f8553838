use crate::arbiter::try_step;
use crate::entities::{Entity, EntityId, PLAYER};
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::timers::Job;
use crate::world::World;
use std::cmp::Ordering;
