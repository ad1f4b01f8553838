const CRACKED_ROCK: char = '+';
