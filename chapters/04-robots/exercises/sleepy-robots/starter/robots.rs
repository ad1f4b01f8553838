pub const SLEEPER: char = 'z';
