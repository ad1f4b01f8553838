//! What makes lesson 25 fast: its landmarks and the direction of its search. No path's length shows them.

#[path = "../../chapters/25-fast-paths/src/board.rs"]
pub mod board;
#[path = "../../chapters/24-a-star/src/cost.rs"]
pub mod cost;
#[path = "../../chapters/25-fast-paths/src/jumps.rs"]
pub mod jumps;
#[path = "../../chapters/25-fast-paths/src/landmarks.rs"]
pub mod landmarks;
#[path = "../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../chapters/25-fast-paths/src/paths.rs"]
pub mod paths;
#[path = "../../chapters/24-a-star/src/pos.rs"]
pub mod pos;
#[path = "../../chapters/24-a-star/src/progress.rs"]
pub mod progress;
#[path = "../../chapters/25-fast-paths/src/search.rs"]
pub mod search;
#[path = "../../support/dev/bench-paths/src/single_steps.rs"]
pub mod single_steps;

use board::Board;
use landmarks::Landmarks;
use map::Map;
use pos::Pos;
use progress::SearchOutcome;

fn create_city(width: i32, height: i32, is_building: impl Fn(i32, i32) -> bool) -> Map {
    let tile = |x, y| if is_building(x, y) { '#' } else { '.' };
    let row = |y| (0..width).map(|x| tile(x, y)).collect();
    Map::from_rows(&Vec::from_iter((0..height).map(row)))
}

/// Each pillar has four corners, and no two pillars share one.
fn is_pillar(x: i32, y: i32) -> bool {
    x % 3 == 1 && y % 3 == 1
}

/// A wall runs down from the top between the pillars, and its only gap is at the bottom.
fn create_divided_city() -> Map {
    create_city(30, 18, |x, y| is_pillar(x, y) || (x == 16 && y < 17))
}

/// The first two tiles are enclosed by buildings.
fn create_city_with_enclosure() -> Map {
    create_city(15, 15, |x, y| {
        is_pillar(x, y) || [(2, 0), (0, 1), (0, 2)].contains(&(x, y))
    })
}

/// Returns each landmark's tile: the one whose cost from that landmark is 0.
fn find_landmark_tiles(city: &Map, max_landmarks: usize) -> Vec<(i32, i32)> {
    let board = Board::new(city);
    let landmarks = Landmarks::new(&board, max_landmarks);
    let costs = |pos| landmarks.costs_of(board.index_of(pos));
    let find_tile = |landmark_index: usize| {
        let mut streets = city
            .positions()
            .filter(|&pos| costs(pos).iter().any(|&cost| cost > 0));
        let pos = streets
            .find(|&pos| costs(pos)[landmark_index] == 0)
            .expect("the landmark has a tile");
        (pos.x, pos.y)
    };
    (0..landmarks.costs_of(0).len()).map(find_tile).collect()
}

#[test]
fn more_corners_get_more_landmarks() {
    let count_landmarks = |city: &Map, max_landmarks| {
        Landmarks::new(&Board::new(city), max_landmarks)
            .costs_of(0)
            .len()
    };
    assert_eq!(count_landmarks(&create_city(30, 30, |_, _| false), 32), 0);
    assert_eq!(count_landmarks(&create_city(30, 30, |_, _| true), 32), 0);
    assert_eq!(
        count_landmarks(&create_city(30, 30, |x, _| x % 2 == 1), 32),
        0
    );
    assert_eq!(count_landmarks(&create_city(12, 12, is_pillar), 32), 2);
    assert_eq!(count_landmarks(&create_city(30, 30, is_pillar), 32), 5);
    assert_eq!(count_landmarks(&create_city(30, 30, is_pillar), 3), 3);
}

#[test]
fn huge_city_gets_fewer_landmarks() {
    let huge = create_city(1000, 1000, |x, y| x >= 66 || y >= 66 || is_pillar(x, y));
    // Its corner count alone would give 11.
    assert_eq!(Landmarks::new(&Board::new(&huge), 32).costs_of(0).len(), 9);
}

#[test]
fn landmarks_are_evenly_spaced_on_the_perimeter() {
    // The perimeter is 132 steps long, so there is one every 26 or 27.
    let expected = [(0, 0), (26, 0), (41, 10), (29, 23), (3, 23)];
    assert_eq!(
        find_landmark_tiles(&create_city(42, 24, is_pillar), 32),
        expected
    );
    let expected = [(0, 0), (23, 2), (23, 28), (11, 41), (0, 27)];
    assert_eq!(
        find_landmark_tiles(&create_city(24, 42, is_pillar), 32),
        expected
    );
}

#[test]
fn no_landmark_is_in_an_enclosed_region() {
    assert_eq!(
        find_landmark_tiles(&create_city_with_enclosure(), 32),
        [(2, 1), (14, 14)]
    );
}

#[test]
fn landmark_stores_the_exact_cost_of_every_tile() {
    let city = create_divided_city();
    let board = Board::new(&city);
    let landmarks = Landmarks::new(&board, 1);
    let mut plain = paths::GenericPathfinder::<single_steps::SingleSteps>::with_landmarks(&city, 0);
    let corner = Pos::new(0, 0);
    for pos in city.positions().filter(|&pos| city.is_open(pos)).step_by(7) {
        let path = plain.find_path(corner, pos).expect("the city is connected");
        let cost = path
            .windows(2)
            .map(|pair| cost::step_cost(pair[0].direction_to(pair[1])))
            .sum();
        assert_eq!(
            landmarks.lower_bound(board.index_of(pos), board.index_of(corner)),
            cost
        );
    }
}

#[test]
fn landmarks_halve_the_expansions_around_a_wall() {
    let count_expanded = |max_landmarks| {
        let mut paths = paths::Pathfinder::with_landmarks(&create_divided_city(), max_landmarks);
        let progress = paths.trace_search(Pos::new(14, 0), Pos::new(29, 0), usize::MAX);
        assert!(matches!(progress.outcome, SearchOutcome::Path(_)));
        progress
            .reached
            .iter()
            .filter(|tile| tile.is_expanded)
            .count()
    };
    let (with, without) = (count_expanded(32), count_expanded(0));
    assert!(2 * with < without, "{with} and {without}");
}

#[test]
fn search_heads_for_the_end_with_the_better_landmark() {
    let search = search::Search::<jumps::JumpTable>::new(&create_city_with_enclosure(), 2);
    let (landmark, other_landmark) = (Pos::new(2, 1), Pos::new(14, 14));
    let (street, enclosed) = (Pos::new(14, 0), Pos::new(0, 0));
    assert!(search.is_faster_backward(landmark, street));
    assert!(!search.is_faster_backward(street, landmark));
    assert!(!search.is_faster_backward(landmark, other_landmark));
    assert!(!search.is_faster_backward(enclosed, street));
}

#[test]
fn path_is_searched_from_the_better_end_and_reversed() {
    let mut paths = paths::Pathfinder::new(&create_city_with_enclosure());
    let (landmark, street) = (Pos::new(2, 1), Pos::new(12, 3));
    let SearchOutcome::Path(mut path) = paths.trace_search(street, landmark, usize::MAX).outcome
    else {
        panic!("expected a path");
    };
    assert_eq!(paths.find_path(street, landmark).as_ref(), Some(&path));
    path.reverse();
    assert_eq!(paths.find_path(landmark, street), Some(path));
    assert_eq!(paths.find_path(landmark, Pos::new(99, 99)), None);
}

#[test]
fn path_without_diagonals_has_no_spare_capacity() {
    let mut paths = paths::Pathfinder::new(&create_city(11, 31, |x, y| x < 10 && y > 0));
    let path = paths
        .find_path(Pos::new(0, 0), Pos::new(10, 30))
        .expect("the street is open");
    assert_eq!((path.len(), path.capacity()), (41, 41));
}
