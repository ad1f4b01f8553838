//! The runners for other people's code. Only `grade` and the autograders need them.

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        mod linux;
        pub use linux::{create_container_runner, create_kernel_runner, create_unprivileged_runner};
    }
    _ => {
        /// Fails, because this system has neither Landlock nor seccomp.
        pub fn create_kernel_runner() -> anyhow::Result<grader::SharedRunner> {
            anyhow::bail!("that requires Linux on an x86-64 or 64-bit Arm processor")
        }

        pub use create_kernel_runner as create_container_runner;
    }
}
