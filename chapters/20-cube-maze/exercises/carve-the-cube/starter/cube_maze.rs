use crate::geometry::{Face, FaceCoordinate};
use crate::walker::Walker;
