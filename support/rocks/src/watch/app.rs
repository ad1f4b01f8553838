//! `watch` in a terminal: what each key does.

use super::checker::{Checker, POLL_INTERVAL};
use super::game::{Game, GameStatus};
use super::page::{self, Page};
use super::screen::{Layout, Screen};
use crate::progress::{DoneSet, Progress};
use crate::{hint, report, start};
use anyhow::{Context, Result};
use cli::ui::{DIM, ERROR};
use course::{Course, Exercise};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use grader::{Verdict, explain};

const PAGE_LINES: usize = 10;

struct App<'scope, 'a> {
    course: &'a Course,
    checker: Checker<'scope, 'a>,
    verdict: Option<Verdict>,
    game: Option<Game>,
    page: Page,
    scroll: usize,
    /// Read when an exercise is opened, and from then on kept true to its verdicts.
    done: DoneSet<'a>,
    /// The text of the verdict's page.
    report: String,
    /// A few words on the game, beside the verdict's summary.
    game_status: String,
}

pub fn run<'a>(course: &'a Course, checker: Checker<'_, 'a>) -> Result<()> {
    let mut screen = Screen::enter()?;
    let mut app = App {
        course,
        checker,
        verdict: None,
        game: None,
        page: Page::Verdict,
        scroll: 0,
        done: Progress::load(course).list_done(course),
        report: String::new(),
        game_status: String::new(),
    };
    app.show_verdict(None)?;
    let mut drawn = None;
    loop {
        let mut outcome = app.poll_game(&mut screen);
        if let Some(verdict) = app.checker.poll() {
            app.verdict = None;
            outcome = verdict.and_then(|verdict| app.show_verdict(Some(verdict)));
            drawn = None;
        }
        let status = app.render_status();
        if outcome.is_ok() && drawn.as_ref() != Some(&status) {
            app.draw(&mut screen, &status)?;
            drawn = Some(status);
        }
        if outcome.is_ok() && event::poll(POLL_INTERVAL)? {
            match event::read()? {
                Event::Key(key) if is_quit(key) => return Ok(()),
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    outcome = app.handle_key(key.code)
                }
                _ => {}
            }
            drawn = None;
        }
        // Whatever went wrong, the learner can fix it and continue.
        if let Err(error) = outcome {
            app.show_page(Page::Text(format!("{ERROR}error:{ERROR:#} {error:#}")));
            drawn = None;
        }
    }
}

fn is_quit(key: KeyEvent) -> bool {
    let with_control = key.modifiers.contains(KeyModifiers::CONTROL);
    matches!(key.code, KeyCode::Char('q' | 'Q')) || (with_control && key.code == KeyCode::Char('c'))
}

impl<'a> App<'_, 'a> {
    fn handle_key(&mut self, key: KeyCode) -> Result<()> {
        let (course, exercise) = (self.course, self.checker.exercise());
        match (&mut self.page, key) {
            (Page::Steps { index, .. }, KeyCode::Left)
            | (Page::List { index, .. }, KeyCode::Up) => {
                *index = index.saturating_sub(1);
            }
            (
                Page::Steps {
                    steps: items,
                    index,
                },
                KeyCode::Right | KeyCode::Char('s' | ' '),
            )
            | (
                Page::List {
                    lines: items,
                    index,
                },
                KeyCode::Down,
            ) => *index = (*index + 1).min(items.len() - 1),
            (&mut Page::List { index, .. }, KeyCode::Enter) => {
                self.open_exercise(course.exercises().nth(index))?
            }
            (_, KeyCode::Up) => self.scroll = self.scroll.saturating_sub(1),
            (_, KeyCode::Down) => self.scroll += 1,
            (_, KeyCode::PageUp) => self.scroll = self.scroll.saturating_sub(PAGE_LINES),
            (_, KeyCode::PageDown | KeyCode::Char(' ')) => self.scroll += PAGE_LINES,
            (_, KeyCode::Esc | KeyCode::Enter | KeyCode::Backspace) => {
                self.show_page(Page::Verdict)
            }
            (_, KeyCode::Char(letter)) => match letter.to_ascii_lowercase() {
                'h' => self.show_page(Page::Text(hint::reveal_next(course, exercise)?)),
                't' => self.show_page(Page::Text(report::render_task(exercise)?)),
                'l' => self.show_page(Page::create_list(course, exercise)),
                's' => self.show_page(self.create_steps_page()?),
                'n' => {
                    self.open_exercise(Progress::load(course).find_next_after(course, exercise))?
                }
                'p' => self.game = Some(Game::start(course, &course.work_directory(exercise))?),
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn show_page(&mut self, page: Page) {
        (self.page, self.scroll) = (page, 0);
    }

    fn open_exercise(&mut self, exercise: Option<&'a Exercise>) -> Result<()> {
        let Some(exercise) = exercise else {
            self.show_page(Page::Text("Every other exercise is done.".into()));
            return Ok(());
        };
        start::begin_exercise(self.course, exercise)?;
        self.checker.switch_to(exercise)?;
        self.done = Progress::load(self.course).list_done(self.course);
        self.show_verdict(None)
    }

    fn show_verdict(&mut self, verdict: Option<Verdict>) -> Result<()> {
        let (course, exercise) = (self.course, self.checker.exercise());
        let task = report::render_task(exercise)?;
        self.report = match &verdict {
            None => task,
            Some(verdict) => {
                let marks = report::render_verdict(course, exercise, verdict)?
                    + &report::render_warnings(course, exercise, verdict);
                // Until the learner has changed something, what to do matters more than what is wrong.
                match self.checker.has_seen_a_save() || verdict.passed() {
                    true => format!("{marks}\n{task}"),
                    false => format!("{task}\n{marks}"),
                }
            }
        };
        match verdict.as_ref().map(Verdict::passed) {
            Some(true) => _ = self.done.insert(&exercise.name),
            Some(false) => _ = self.done.remove(exercise.name.as_str()),
            None => {}
        }
        self.verdict = verdict;
        self.show_page(Page::Verdict);
        Ok(())
    }

    fn create_steps_page(&self) -> Result<Page> {
        let exercise = self.checker.exercise();
        let failure = self
            .verdict
            .as_ref()
            .and_then(|verdict| report::find_first_failure(exercise, verdict));
        let (_, failure) = failure.context("there is no failing scenario to step through")?;
        let steps = explain::describe_steps(
            failure,
            &self.course.find_lesson_of(exercise)?.read_sheet()?,
        )?;
        Ok(Page::Steps { steps, index: 0 })
    }

    fn poll_game(&mut self, screen: &mut Screen) -> Result<()> {
        self.game_status.clear();
        let Some(mut game) = self.game.take() else {
            return Ok(());
        };
        self.game_status = match game.poll().context("your game")? {
            GameStatus::Building(step) => format!("Building your game. {step}"),
            GameStatus::Open => "Your game is open.".to_string(),
            GameStatus::Closed => return Ok(()),
            GameStatus::NeedsTerminal => return screen.suspend(|| game.play_in_terminal())?,
        };
        self.game = Some(game);
        Ok(())
    }

    fn render_status(&self) -> String {
        let marks = match &self.verdict {
            _ if self.checker.is_running() => "Checking...".to_string(),
            Some(verdict) if verdict.passed() => {
                report::render_summary(verdict) + " Press n to go on."
            }
            Some(verdict) => report::render_summary(verdict) + " Save to check again.",
            None => "Save to check again.".to_string(),
        };
        format!("{marks} {DIM}{}{DIM:#}", self.game_status)
    }

    fn draw(&mut self, screen: &mut Screen, status: &str) -> Result<()> {
        let (body, selected_line) = self.page.render_body(&self.report);
        let layout = Layout {
            top: &page::render_heading(self.course, self.checker.exercise(), self.done.len()),
            body: &body,
            bottom: &format!("{status}\n{}", self.page.render_keys()),
            selected_line,
        };
        Ok(screen.draw(&layout, &mut self.scroll)?)
    }
}
