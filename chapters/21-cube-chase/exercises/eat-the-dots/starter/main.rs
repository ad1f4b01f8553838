use session::GameSession;
use size::SizeRange;
