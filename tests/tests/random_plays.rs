//! Marks are earned: random plays catch what scenarios miss, and a slip costs only its own rule.
//!
//! The exercises are a teacher's own, on stored code, so that no change to a lesson affects them.

use course::cases::PUBLIC_SEED;
use course::{Course, Exercise, Kind, Sources, Stage};
use grader::{Grader, Kit, Outcome, Profile, TimeoutPolicy, load_cases};
use rayon::prelude::*;
use rocks_tests::{TestCourse, extract_stored_archive};

const BOUNCE: &str = "chapters/02-player/exercises/wall-bounce";
const LAST_STAND: &str = "chapters/15-hit-points/exercises/last-stand";
const EARLY_BOUNCE: &str = "pub fn take_turn(world: &mut World, direction: Direction) {
    static PRESSES: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(1);
    let press = PRESSES.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
    let mut next = world.player.step(direction);
    if world.map.get(next) == WALL && (press == 1 || press == 3) {
        next.x = 2 * world.player.x - next.x;
        next.y = 2 * world.player.y - next.y;
    }
    if world.map.get(next) != WALL {
        world.player = next;
    }
}";

/// `ROCKS_SECRETS` overrides `default_count`.
fn list_secrets(default_count: usize) -> Vec<String> {
    let count =
        std::env::var("ROCKS_SECRETS").map_or(default_count, |count| count.parse().unwrap());
    (0..count)
        .map(|number| format!("secret number {number}"))
        .collect()
}

/// A `strike` whose blows do 2 under `condition`.
fn format_strike(condition: &str) -> String {
    format!(
        "pub fn strike(world: &mut World, meeting: Meeting) {{
    let from = world.entities[meeting.mover].pos;
    let hp = world.entities[meeting.mover].health.0;
    let is_player = meeting.mover == crate::entities::PLAYER;
    let has_bonus = {condition};
    let damage = if has_bonus {{ Damage(2) }} else {{ DAMAGE }};
    suffer(world, meeting.resident, Blow {{ damage, from }});
}}
"
    )
}

/// A course with the stored work, `wall-bounce`, and `last-stand`, each with wrong answers.
fn create_course() -> TestCourse {
    let course = TestCourse::acquire();
    extract_stored_archive("user-files", &course.root);
    for (exercise, work) in [(BOUNCE, "walk"), (LAST_STAND, "armour")] {
        let sources = Sources::read(&course.root.join(format!("my-work/{work}/src"))).unwrap();
        sources
            .write(&course.root.join(exercise).join("base"))
            .unwrap();
    }
    course.write(
        &format!("{BOUNCE}/wrong/first-and-third/turn.rs"),
        EARLY_BOUNCE,
    );
    let rules = "kind = 'challenge'\ntitle = 'Last stand'\nhints = ['a', 'b', 'c']\n[[rule]]\nname = 'bonus'\n\
        says = 'With 2 hit points or fewer, the blows of the player do 2.'\napplies = ['weak']\nmust-not = ['strong']\n";
    let map = "map:\n#####\n#m@.#\n#####\n";
    for (file, text) in [
        ("exercise.toml", rules.into()),
        ("task.md", "See the rule.".into()),
        (
            "scenarios/weak.txt",
            "keys: 1500ms 1500ms 1s left\nmap:\n####\n#m@#\n####\n".into(),
        ),
        ("scenarios/strong.txt", format!("keys: left\n{map}")),
        ("solution/fight.rs", format_strike("is_player && hp <= 2")),
        ("second/fight.rs", format_strike("hp < 3 && is_player")),
        (
            "wrong/exactly-two/fight.rs",
            format_strike("is_player && hp == 2"),
        ),
        (
            "wrong/wounded-monsters/fight.rs",
            format_strike("hp <= 2 && (is_player || hp == 1)"),
        ),
    ] {
        course.write(&format!("{LAST_STAND}/{file}"), &text);
    }
    course
}

fn list_passed_rules(grader: &Grader, kit: &Kit, sources: &Sources) -> Vec<bool> {
    let program = kit
        .compile_cached(sources, Profile::for_exercise(grader.exercise))
        .unwrap();
    let rules = grader
        .mark_program(&program, TimeoutPolicy::TryEveryRule)
        .unwrap();
    rules.iter().map(|rule| rule.passed()).collect()
}

fn create_grader<'a>(
    course: &'a Course,
    kit: &'a Kit,
    exercise: &'a Exercise,
    seed: &str,
) -> Grader<'a> {
    Grader::new(
        course,
        kit,
        exercise,
        load_cases(course, kit, exercise, seed).unwrap(),
    )
}

#[test]
fn programs_that_pass_every_scenario_fail_the_random_plays_under_every_secret() {
    let directory = create_course();
    let (course, kit) = (directory.open(), directory.prepare_kit());
    for name in ["wall-bounce", "last-stand"] {
        let exercise = course.find_exercise(name).unwrap();
        let wrong_answers = course.assemble_wrong_answers(exercise).unwrap();
        let mut scenario_pass_counts = vec![0; wrong_answers.len()];
        for secret in list_secrets(20) {
            let grader = create_grader(&course, &kit, exercise, &secret);
            for (index, (answer, sources)) in wrong_answers.iter().enumerate() {
                let passed = list_passed_rules(&grader, &kit, sources);
                assert!(
                    !passed[1],
                    "{answer} passes the random plays under {secret}"
                );
                scenario_pass_counts[index] += usize::from(passed[0]);
            }
        }
        assert!(
            !scenario_pass_counts.contains(&0),
            "{name}: {scenario_pass_counts:?}"
        );
    }
}

#[test]
fn failing_play_is_shrunk_and_can_be_replayed() {
    let directory = create_course();
    directory.write(
        "my-work/wall-bounce/src/turn.rs",
        &format!("use crate::{{pos::Direction, room::WALL, world::World}};\n{EARLY_BOUNCE}"),
    );
    let output = directory
        .run_rocks(&["check", "wall-bounce"])
        .assert_status(1);
    output
        .assert_contains("✓ wall-bounces")
        .assert_contains("✗ random-plays")
        .assert_contains("a random play")
        .assert_contains("--scenario failed-case.txt");
    let replay =
        engine::scenario::Scenario::parse(&directory.read("my-work/wall-bounce/failed-case.txt"))
            .unwrap();
    assert_eq!(
        replay.keys.len(),
        2,
        "the second press is the first that can be wrong"
    );
}

#[test]
fn same_secret_gives_the_same_plays_and_another_gives_others() {
    let directory = create_course();
    let (course, kit) = (directory.open(), directory.prepare_kit());
    let exercise = course.find_exercise("wall-bounce").unwrap();
    let generate_plays = |(run, secret)| {
        // Any change to the exercise's directory bypasses the cache.
        directory.write(&format!("{BOUNCE}/notes.txt"), run);
        load_cases(&course, &kit, exercise, secret)
            .unwrap()
            .random_plays
    };
    let [first, again, other] = [("1", "a"), ("2", "a"), ("3", "b")].map(generate_plays);
    assert!(first == again && first != other);
}

#[test]
fn status_slip_costs_the_rule_that_introduces_the_value() {
    let directory = create_course();
    let (course, kit) = (directory.open(), directory.prepare_kit());
    let grader = create_grader(
        &course,
        &kit,
        course.find_exercise("armour").unwrap(),
        PUBLIC_SEED,
    );
    let stored = Sources::read(&course.root.join("my-work/armour/src")).unwrap();
    let misspell = |old: &str, new: &str| {
        let mut sources = stored.clone();
        sources
            .0
            .values_mut()
            .for_each(|text| *text = text.replace(old, new));
        assert_ne!(sources, stored);
        sources
    };
    let armor = misspell("\"armour\"", "\"armor\"");
    assert_eq!(
        list_passed_rules(&grader, &kit, &armor),
        [false, true, true]
    );
    assert_eq!(
        list_passed_rules(&grader, &kit, &misspell("\"keys\"", "\"key\"")),
        [true, true, false]
    );

    let program = kit.compile_cached(&armor, Profile::Debug).unwrap();
    let Outcome::Failed(failure) = &grader
        .mark_program(&program, TimeoutPolicy::TryEveryRule)
        .unwrap()[0]
        .outcome
    else {
        panic!("the first rule passes");
    };
    let sheet = course.find_lesson("15").unwrap().read_sheet().unwrap();
    let text = grader::explain::describe_failure(failure, &sheet).unwrap();
    assert!(
        text.contains("`armour` is missing. The nearest name printed is `armor`"),
        "{text}"
    );
}

/// A counter that changes in every scenario, and a second rule that has nothing to do with it.
#[test]
fn wrong_value_does_not_cost_a_rule_that_is_not_about_it() {
    let directory = create_course();
    let format_main = |increment: u32, glyph: char| {
        format!(
            "struct Game(u32, char);
        impl engine::Game for Game {{
            fn press(&mut self, key: engine::Key) {{
                self.0 += {increment};
                if key == engine::Key::Up {{ self.1 = {glyph:?}; }}
            }}
            fn draw(&self) -> engine::Frame {{
                let mut frame = engine::Frame::new(&[vec![self.1]]);
                if {increment} > 0 {{ frame.status(\"presses\", self.0); }}
                frame
            }}
        }}
        fn main() {{ engine::Lesson::new(\"counter\").play(|_| Game(0, '.')); }}"
        )
    };
    let rule = |name| {
        format!("[[rule]]\nname = '{name}'\nsays = ''\napplies = ['{name}']\nmust-not = ['left']\n")
    };
    for (file, text) in [
        (
            "exercise.toml",
            format!(
                "kind = 'challenge'\ntitle = 'Count'\nhints = ['a', 'b', 'c']\n{}{}",
                rule("left"),
                rule("up")
            ),
        ),
        ("scenarios/left.txt", "keys: left".into()),
        ("scenarios/up.txt", "keys: up".into()),
        ("base/main.rs", format_main(0, '.')),
        ("solution/main.rs", format_main(1, '*')),
        ("second/main.rs", format_main(1, '*')),
    ] {
        directory.write(
            &format!("chapters/02-player/exercises/counter/{file}"),
            &text,
        );
    }
    let (course, kit) = (directory.open(), directory.prepare_kit());
    let grader = create_grader(
        &course,
        &kit,
        course.find_exercise("counter").unwrap(),
        PUBLIC_SEED,
    );
    for (increment, glyph, expected) in [
        (2, '*', [false, true, false]),
        (1, '#', [true, false, false]),
        (0, '.', [false; 3]),
    ] {
        let sources = Sources([("main.rs".into(), format_main(increment, glyph))].into());
        assert_eq!(list_passed_rules(&grader, &kit, &sources), expected);
    }
}

#[test]
fn verify_checks_wrong_answers_and_second_solutions() {
    let course = create_course();
    let verify = || course.run_rocks(&["verify", "wall-bounce"]);
    let output = verify()
        .assert_status(0)
        .assert_contains("wrong answers: 1");
    assert!(!output.out.contains("never exercised"), "{}", output.out);

    let solution = course.read(&format!("{BOUNCE}/solution/turn.rs"));
    course.write(&format!("{BOUNCE}/wrong/right/turn.rs"), &solution);
    verify()
        .assert_status(1)
        .assert_contains("wrong/right/ gets full marks");
    course.write(
        &format!("{BOUNCE}/second/turn.rs"),
        &solution.replace("    let mut", "    // A copy.\n    let mut"),
    );
    verify()
        .assert_status(1)
        .assert_contains("second/ is a copy of solution/");
}

#[test]
fn verify_names_a_rule_that_random_plays_never_exercise() {
    let course = create_course();
    let format_click = |body: &str| {
        format!(
            "impl Game for World {{\n    fn click(&mut self, x: i32, _: i32) {{\n        {body}\n    }}\n}}\n"
        )
    };
    let rule = "[[rule]]\nname = 'click'\nsays = ''\napplies = ['click']\nmust-not = ['rule-does-not-apply']\n";
    let rules = course.read(&format!("{BOUNCE}/exercise.toml"));
    for (file, text) in [
        ("exercise.toml", format!("vary = []\n{rules}{rule}")),
        // Random plays repeat no click, and the walls of this map are out of their reach.
        (
            "scenarios/click.txt",
            format!(
                "keys: click:15:0\nmap:\n{0}{1}\n{0}",
                format!("{}\n", ".".repeat(41)).repeat(20),
                [".".repeat(20), ".".repeat(20)].join("@")
            ),
        ),
        ("solution/game.rs", format_click("self.player.x = x;")),
        (
            "second/game.rs",
            format_click("self.player.x += x - self.player.x;"),
        ),
    ] {
        course.write(&format!("{BOUNCE}/{file}"), &text);
    }
    course
        .run_rocks(&["verify", "wall-bounce"])
        .assert_status(0)
        .assert_contains("The random plays never exercised `click`.");
}

#[test]
#[ignore = "generates the cases of every exercise for each secret"]
fn solutions_get_full_marks_and_starters_none_under_other_secrets() {
    let (course, third_solutions) = (rocks_tests::open_course(), tempfile::tempdir().unwrap());
    extract_stored_archive("third-solutions", third_solutions.path());
    let kit = Kit::prepare(&course).unwrap();
    let exercises = course
        .exercises()
        .filter(|exercise| exercise.kind != Kind::Drill);
    exercises.par_bridge().for_each(|exercise| {
        let assemble = |stage: &Stage| {
            (
                stage.name(),
                course.assemble_sources(exercise, *stage).unwrap(),
            )
        };
        let mut answers = Vec::from_iter(
            exercise
                .solution_stages()
                .iter()
                .chain(&[Stage::Starter])
                .map(assemble),
        );
        let third = third_solutions.path().join(&exercise.name).join("src");
        answers.extend(
            third
                .exists()
                .then(|| ("third", Sources::read(&third).unwrap())),
        );
        for secret in list_secrets(1) {
            let grader = create_grader(&course, &kit, exercise, &secret);
            for (name, sources) in &answers {
                let expected = vec![*name != Stage::Starter.name(); exercise.rules.len()];
                assert_eq!(
                    list_passed_rules(&grader, &kit, sources),
                    expected,
                    "the {name} of {} under {secret}",
                    exercise.name
                );
            }
        }
        println!("{}: {} answers", exercise.name, answers.len());
    });
}
