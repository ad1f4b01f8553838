pub const FAST_ROBOT: char = 'f';
