use crate::geometry::Point;
