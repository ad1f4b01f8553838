//! Restricts which files a confined process can open.

use anyhow::Result;
use grader::runner::{Job, JobKind};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetStatus, make_bitflags, path_beneath_rules,
};

/// An older kernel enforces the part that it knows, and seccomp refuses the calls for the rest.
const NEWEST_ABI: ABI = ABI::V5;
/// Not all of `/usr`, since people keep their own files in `/usr/local` and `/usr/src`.
const SYSTEM_LIBRARIES: [&str; 5] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
];
const LINKER_PATHS: [&str; 4] = ["/bin", "/usr/bin", "/usr/libexec", "/dev/urandom"];

pub fn check_support() -> Result<()> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict
        .handle_access(AccessFs::from_all(ABI::V1))?
        .create()?;
    Ok(())
}

pub fn create_ruleset(job: &Job) -> Result<RulesetCreated> {
    let read = AccessFs::from_read(NEWEST_ABI);
    // No links and no pipes, which could mislead the grader when it reads the frames.
    let write = make_bitflags!(AccessFs::{
        ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let tools = LINKER_PATHS.iter().filter(|_| job.kind == JobKind::Compile);
    Ok(Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST_ABI))?
        .create()?
        .add_rules(path_beneath_rules(
            SYSTEM_LIBRARIES.iter().chain(tools),
            read,
        ))?
        .add_rules(path_beneath_rules(&job.readable_paths, read))?
        .add_rules(path_beneath_rules(
            [job.writable_directory, "/dev/null".as_ref()],
            write,
        ))?)
}

/// Restricts this process and its children. Returns whether the kernel enforces the ruleset.
pub fn enforce(mut ruleset: RulesetCreated) -> bool {
    // Rust reads this to tell a stack overflow from another crash.
    if let Ok(memory_map) = PathFd::new("/proc/self/maps") {
        let _ = (&mut ruleset).add_rule(PathBeneath::new(memory_map, AccessFs::ReadFile));
    }
    let status = ruleset.restrict_self();
    status.is_ok_and(|status| status.ruleset != RulesetStatus::NotEnforced)
}
