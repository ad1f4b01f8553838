//! Restricts which system calls a confined process can make.
//!
//! A game runs a student's code, so it gets an allow-list of calls, with none that opens a socket,
//! starts a process, sends a signal or changes a file's owner or mode. The compiler runs none of
//! that code, and gets a deny-list: sockets, and the ways to truncate a file that Landlock
//! does not restrict before Linux 6.2.

use anyhow::{Result, anyhow};
use grader::runner::JobKind;
use libc::*;
use seccompiler::SeccompAction::{Allow, Errno};
use seccompiler::{
    BackendError, BpfProgram, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::sync::LazyLock;

/// Landlock decides which files these reach.
#[rustfmt::skip]
const FILE_CALLS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_getdents64, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_ppoll, SYS_execve,
];
const MEMORY_CALLS: &[c_long] = &[
    SYS_brk,
    SYS_mmap,
    SYS_mremap,
    SYS_munmap,
    SYS_mprotect,
    SYS_madvise,
];
#[rustfmt::skip]
const PROCESS_CALLS: &[c_long] = &[
    SYS_exit, SYS_exit_group, SYS_getpid, SYS_gettid, SYS_set_tid_address, SYS_set_robust_list,
    SYS_rseq, SYS_futex, SYS_sched_yield, SYS_sched_getaffinity, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall, SYS_getrandom,
    SYS_clock_gettime, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
];
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ARCHITECTURE_CALLS: &[c_long] = &[
    SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_renameat, SYS_poll,
];
/// `renameat`, which glibc's `rename` calls on Arm. The number is from the kernel's
/// `asm-generic/unistd.h`, because the libc crate has no constant for it.
#[cfg(target_arch = "aarch64")]
const ARCHITECTURE_CALLS: &[c_long] = &[38];

/// The calls that open a file, each with the index of its flags argument.
const OPEN_CALLS: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

type FilterResult = Result<BpfProgram, BackendError>;

pub fn get_filter(kind: JobKind) -> Result<&'static BpfProgram> {
    static GAME_FILTER: LazyLock<FilterResult> = LazyLock::new(build_game_filter);
    static COMPILER_FILTER: LazyLock<FilterResult> = LazyLock::new(build_compiler_filter);
    let filter = match kind {
        JobKind::Play => &*GAME_FILTER,
        JobKind::Compile => &*COMPILER_FILTER,
    };
    (filter.as_ref()).map_err(|error| anyhow!("cannot build the seccomp filter: {error}"))
}

fn build_game_filter() -> FilterResult {
    let unconditional = [FILE_CALLS, MEMORY_CALLS, PROCESS_CALLS, ARCHITECTURE_CALLS].concat();
    let mut calls = BTreeMap::from_iter(unconditional.into_iter().map(|call| (call, vec![])));
    // Threads, but no processes.
    calls.insert(SYS_clone, match_any(0, &[(CLONE_THREAD, CLONE_THREAD)])?);
    // Before Linux 6.2, Landlock checks `O_TRUNC` only together with write access.
    let open_flags = [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];
    calls.insert(SYS_openat, match_any(2, &open_flags)?);
    let commands = [F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC].map(|command| (-1, command));
    calls.insert(SYS_fcntl, match_any(1, &commands)?);
    // Limits can be read, and not set.
    let no_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    calls.insert(SYS_prlimit64, vec![SeccompRule::new(vec![no_new_limit])?]);
    // ENOSYS makes the C library fall back from clone3, whose flags a filter cannot read.
    SeccompFilter::new(calls, Errno(ENOSYS as u32), Allow, ARCH.try_into()?)?.try_into()
}

fn build_compiler_filter() -> FilterResult {
    // A filter cannot read the flags of openat2. ftruncate needs a descriptor with write access.
    let unconditional = [SYS_socket, SYS_io_uring_setup, SYS_truncate, SYS_openat2];
    let mut calls = BTreeMap::from(unconditional.map(|call| (call, vec![])));
    let without_write = [O_RDONLY, O_ACCMODE].map(|mode| (O_TRUNC | O_ACCMODE, O_TRUNC | mode));
    for &(call, flags_index) in OPEN_CALLS {
        calls.insert(call, match_any(flags_index, &without_write)?);
    }
    SeccompFilter::new(calls, Allow, Errno(EPERM as u32), ARCH.try_into()?)?.try_into()
}

/// Rules that match if `argument & mask == value` for one of the `(mask, value)` patterns.
fn match_any(
    argument_index: u8,
    patterns: &[(c_int, c_int)],
) -> Result<Vec<SeccompRule>, BackendError> {
    let widen = |bits: c_int| u64::from(bits.cast_unsigned());
    let create_rule = |&(mask, value): &(c_int, c_int)| {
        let (length, operator) = (SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(widen(mask)));
        let condition = SeccompCondition::new(argument_index, length, operator, widen(value))?;
        SeccompRule::new(vec![condition])
    };
    patterns.iter().map(create_rule).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::ffi::CString;
    use std::os::unix::ffi::OsStrExt;

    /// Without Landlock, as on a kernel whose Landlock does not restrict truncation.
    #[test]
    fn filters_deny_truncation_without_write_access_and_allow_renameat() {
        for kind in [JobKind::Compile, JobKind::Play] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, "notes").unwrap();
            let path = CString::new(file.path().as_os_str().as_bytes()).unwrap();
            let filtered_thread = std::thread::spawn(move || {
                seccompiler::apply_filter(get_filter(kind).unwrap()).unwrap();
                let path = path.as_ptr();
                // SAFETY: `path` is a C string that outlives the calls.
                unsafe {
                    assert_eq!(truncate(path, 0), -1);
                    assert_eq!(open(path, O_RDONLY | O_TRUNC), -1);
                    assert_eq!(open(path, O_ACCMODE | O_TRUNC), -1);
                    assert_eq!(renameat(AT_FDCWD, path, AT_FDCWD, path), 0);
                }
            });
            filtered_thread.join().unwrap();
            assert_eq!(std::fs::read_to_string(&file).unwrap(), "notes");
        }
    }
}
