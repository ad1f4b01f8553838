//! An assignment with the secret cases of each exercise, and without solutions or the secret.

use crate::assignment::Assignment;
use crate::record::sum_points;
use anyhow::{Context, Result};
use course::cache::Cache;
use course::cases::CaseSet;
use course::{Course, Exercise};
use grader::{Kit, load_cases};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct ResolvedAssignment {
    pub title: String,
    pub exercises: Vec<ResolvedExercise>,
}

#[derive(Deserialize, Serialize)]
pub struct ResolvedExercise {
    pub name: String,
    pub points: f64,
    pub cases: CaseSet,
}

/// The cache of students' results.
pub fn open_cache(course: &Course, kit: &Kit) -> Result<Cache> {
    kit.open_cache(course.root.join("target/grade/cache"))
}

impl ResolvedAssignment {
    pub fn new(
        course: &Course,
        kit: &Kit,
        assignment: &Assignment,
        seed: &str,
    ) -> Result<ResolvedAssignment> {
        let resolve_exercise = |&(exercise, points): &(&Exercise, f64)| {
            let name = exercise.name.clone();
            let cases = load_cases(course, kit, exercise, seed);
            let cases = cases.and_then(|cases| cases.check_starter_fails().map(|()| cases));
            let cases = cases.with_context(|| format!("cannot mark `{name}`"))?;
            Ok(ResolvedExercise {
                name,
                points,
                cases,
            })
        };
        let exercises = assignment.exercises.par_iter().map(resolve_exercise);
        Ok(ResolvedAssignment {
            title: assignment.title.clone(),
            exercises: exercises.collect::<Result<_>>()?,
        })
    }

    pub fn sum_points(&self) -> f64 {
        sum_points(self.exercises.iter().map(|it| it.points))
    }

    pub fn list_names(&self) -> Vec<&str> {
        self.exercises.iter().map(|it| it.name.as_str()).collect()
    }
}
