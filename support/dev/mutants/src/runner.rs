//! Builds and tests each mutant in one program.

use crate::code_tests;
use crate::mutant::Mutant;
use crate::subject::{Oracle, TestedProgram};
use anyhow::{Result, bail, ensure};
use course::Sources;
use grader::{Build, Kit, Work};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub enum Outcome {
    /// It does not compile, and so does not count.
    Unviable,
    Caught,
    Survived,
}

pub struct MutantRunner<'a> {
    kit: &'a Kit,
    subject: &'a TestedProgram,
    work: Work,
    /// For each file, the test roots that build with the kit and pass on the unmutated program.
    tests: BTreeMap<&'a str, Vec<Option<String>>>,
}

impl<'a> MutantRunner<'a> {
    /// Fails unless the unmutated program passes, since every mutant would then seem caught.
    pub fn start(
        kit: &'a Kit,
        subject: &'a TestedProgram,
        directory: &Path,
    ) -> Result<MutantRunner<'a>> {
        let work = Work {
            incremental: true,
            lints: grader::Lints::Enforce,
            ..Work::new(&subject.sources, directory)
        };
        let runner = MutantRunner {
            kit,
            subject,
            work,
            tests: BTreeMap::new(),
        };
        let outcome = runner.run_scenarios(&subject.sources)?;
        ensure!(
            outcome == Outcome::Survived,
            "the unmutated program does not pass"
        );
        Ok(runner)
    }

    pub fn test_mutant(&mut self, mutant: &'a Mutant) -> Result<Outcome> {
        let mutated = mutant.apply(&self.subject.sources);
        let outcome = self.run_scenarios(&mutated)?;
        if outcome != Outcome::Survived {
            return Ok(outcome);
        }
        if !self.tests.contains_key(mutant.file.as_str()) {
            let passing = self.find_passing_tests(&mutant.file)?;
            self.tests.insert(&mutant.file, passing);
        }
        for root in &self.tests[mutant.file.as_str()] {
            if code_tests::run_tests(self.kit, &self.create_work(&mutated), root.as_deref())?
                == Some(false)
            {
                return Ok(Outcome::Caught);
            }
        }
        Ok(Outcome::Survived)
    }

    fn run_scenarios(&self, sources: &Sources) -> Result<Outcome> {
        let Build::Succeeded { mut program, .. } = self.kit.compile(&self.create_work(sources))?
        else {
            return Ok(Outcome::Unviable);
        };
        // A mutant may exhaust memory, and a busy machine must not make it seem caught.
        program.runner = confinement::create_kernel_runner()?;
        Ok(match self.subject.oracle.accepts(&program)? {
            true => Outcome::Survived,
            false => Outcome::Caught,
        })
    }

    fn find_passing_tests(&self, file: &str) -> Result<Vec<Option<String>>> {
        let Oracle::Tests(_, src) = &self.subject.oracle else {
            return Ok(Vec::new());
        };
        let mut passing = Vec::new();
        for root in code_tests::find_test_roots(&self.subject.sources, src, file)? {
            match code_tests::run_tests(self.kit, &self.work, root.as_deref())? {
                Some(true) => passing.push(root),
                Some(false) => bail!("a test of {file} fails on the unmutated program"),
                None => {}
            }
        }
        Ok(passing)
    }

    fn create_work(&self, sources: &Sources) -> Work {
        Work {
            files: sources.into(),
            ..self.work.clone()
        }
    }
}
