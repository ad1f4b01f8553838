//! An exercise's built solutions, which decide what a scenario must print.

use crate::compare::matches_exactly;
use crate::compiler::Profile;
use crate::kit::Kit;
use crate::program::Program;
use anyhow::{Context, Result};
use course::cases::Case;
use course::{Course, Exercise, Stage};
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use rayon::prelude::*;

pub struct Solutions {
    reference: Program,
    others: Vec<Program>,
}

pub enum Consensus {
    /// The case, with the frames that every solution prints.
    Agreed(Case),
    /// The task leaves something open here, so no mark may depend on it.
    Disputed,
    /// The reference solution does not play the scenario to its end. This is its output.
    Unplayable(String),
}

impl Solutions {
    pub fn build(course: &Course, kit: &Kit, exercise: &Exercise) -> Result<Solutions> {
        let stages = exercise.solution_stages().par_iter();
        let programs = stages.map(|&stage| build_stage(course, kit, exercise, stage));
        let mut others = programs.collect::<Result<Vec<_>>>()?;
        Ok(Solutions {
            reference: others.remove(0),
            others,
        })
    }

    /// Fills in a case's frames from the reference solution, and has the others confirm them.
    pub fn find_consensus(&self, case: Case) -> Result<Consensus> {
        Ok(match self.play_reference(case)? {
            Ok(case) if self.confirm(&case)? => Consensus::Agreed(case),
            Ok(_) => Consensus::Disputed,
            Err(output) => Consensus::Unplayable(output),
        })
    }

    /// The case with the reference solution's frames, or its output if it stops early.
    pub fn play_reference(&self, case: Case) -> Result<Result<Case, String>> {
        let play = self.reference.play(&case.scenario)?;
        let frame_count = Scenario::parse(&case.scenario)?.keys.len() + 1;
        Ok(
            match play.termination.is_success()
                && Printed::parse_all(&play.frames).len() == frame_count
            {
                true => Ok(Case {
                    frames: play.frames,
                    ..case
                }),
                false => Err(play.output),
            },
        )
    }

    /// Whether the other solutions print the case's frames.
    pub fn confirm(&self, case: &Case) -> Result<bool> {
        for program in &self.others {
            if !matches_exactly(case, &program.play(&case.scenario)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub fn build_stage(
    course: &Course,
    kit: &Kit,
    exercise: &Exercise,
    stage: Stage,
) -> Result<Program> {
    let sources = course.assemble_sources(exercise, stage)?;
    let program = kit.compile_cached(&sources, Profile::for_exercise(exercise));
    program.with_context(|| format!("the {} of `{}`", stage.name(), exercise.name))
}
