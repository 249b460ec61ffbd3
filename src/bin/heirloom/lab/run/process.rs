//! Runs a program that may never stop, or never stop printing, and leaves nothing of it running.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
#[cfg(target_os = "linux")]
use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

const MOST_OUTPUT: u64 = 1 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Succeeded,
    Failed,
    /// By a signal that it brought on itself. The text ends a sentence about the program.
    #[cfg_attr(not(unix), expect(dead_code))]
    Crashed(&'static str),
    /// By another program, or by the system.
    Killed,
    TimedOut,
    TooMuchOutput,
}

/// What a program may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Enforced on Linux only.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub memory_gib: u64,
}

impl Limits {
    /// Fails if the grader itself was started with a lower limit, which its programs inherit.
    pub fn ensure_available(self) -> Result<()> {
        #[cfg(target_os = "linux")]
        for resource in [Resource::As, Resource::Data] {
            let gib = self.memory_gib;
            ensure!(
                getrlimit(resource).current.unwrap_or(u64::MAX) >= gib << 30,
                "the grading machine limits memory (ulimit) to less than {gib} GiB"
            );
        }
        Ok(())
    }
}

/// Makes Ctrl-C stop the programs, which are in process groups of their own and would not hear it.
pub fn stop_on_interrupt() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
}

pub fn ensure_not_interrupted() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}

/// Returns how the program ended, and what it wrote to both of its streams.
pub fn run(
    command: &mut Command,
    spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
    input: &str,
    limits: Limits,
) -> Result<(Ending, String)> {
    let mut log = tempfile::tempfile()?;
    command.stdout(log.try_clone()?).stderr(log.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut running = Running(spawn(command.stdin(Stdio::piped()))?);

    // A student's code waits for its input, so the limits are in place before it starts.
    #[cfg(target_os = "linux")]
    limit(&running.0, limits);
    if let Some(mut stdin) = running.0.stdin.take() {
        let _ = stdin.write_all(input.as_bytes()); // the program may have ended already
    }

    let deadline = Instant::now() + limits.time;
    let ending = loop {
        ensure_not_interrupted()?;
        let status = running.0.try_wait()?;
        if log.metadata()?.len() > MOST_OUTPUT {
            break Ending::TooMuchOutput;
        } else if let Some(status) = status {
            break ending_of(status);
        } else if Instant::now() > deadline {
            break Ending::TimedOut;
        }
        thread::sleep(Duration::from_millis(2));
    };
    drop(running);

    let mut output = Vec::new();
    log.rewind()?;
    log.take(MOST_OUTPUT).read_to_end(&mut output)?;
    Ok((ending, String::from_utf8_lossy(&output).into_owned()))
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(number) = std::os::unix::process::ExitStatusExt::signal(&status) {
        use rustix::process::Signal;
        return match Signal::from_named_raw(number) {
            Some(Signal::XCPU) => Ending::TimedOut,
            Some(Signal::XFSZ) => Ending::Crashed("wrote a file of over the limit of 256 MiB"),
            Some(Signal::KILL | Signal::TERM) => Ending::Killed,
            _ => Ending::Crashed("crashed"),
        };
    }
    if status.success() {
        Ending::Succeeded
    } else {
        Ending::Failed
    }
}

#[cfg(target_os = "linux")]
fn limit(child: &Child, limits: Limits) {
    // The limit on processor time ends a loop even if the grader itself is killed.
    let cores = thread::available_parallelism().map_or(1, usize::from) as u64;
    for (resource, most) in [
        (Resource::Data, limits.memory_gib << 30),
        (Resource::Fsize, 256 << 20),
        (Resource::Core, 0),
        (Resource::Cpu, (limits.time.as_secs() + 2) * cores),
    ] {
        let limit = Rlimit {
            current: Some(most),
            maximum: Some(most),
        };
        // This fails if the program has ended, or if its limit is lower already.
        let _ = prlimit(Some(Pid::from_child(child)), resource, limit);
    }
}

/// Dropping this kills the program and, on Unix, whatever it started.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only when there is nothing left to kill.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
