use board::Board;
use size::SizeRange;
