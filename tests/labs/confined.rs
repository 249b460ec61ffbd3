//! On Linux, an answer reaches nothing outside its scratch folder, and leaves nothing running.

use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

use landlock::{AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetError};

use crate::folder::*;
use crate::run::PROGRAM;
use crate::unruly::{assert_verdicts, right_and_wrong, running_first};

/// Whether the kernel itself refuses `attempt` to a thread that has given up these rights.
fn kernel_stops(rights: Result<Ruleset, RulesetError>, attempt: impl Fn() -> bool + Sync) -> bool {
    assert!(attempt());
    let confined = || {
        rights.unwrap().create().unwrap().restrict_self().unwrap();
        !attempt()
    };
    thread::scope(|scope| scope.spawn(confined).join().unwrap())
}

#[test]
fn an_answer_is_confined_as_far_as_the_kernel_allows() {
    let root = tempfile::tempdir().unwrap();
    let (right, _) = right_and_wrong(root.path());
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port();
    let is_on = kernel_stops(Ruleset::default().handle_access(AccessFs::ReadFile), || {
        fs::File::open(PROGRAM).is_ok()
    });
    let stops_tcp = kernel_stops(
        Ruleset::default().handle_access(AccessNet::ConnectTcp),
        || TcpStream::connect(("127.0.0.1", port)).is_ok(),
    );

    let (classmates, marks) = (root.path().join("pau.rs"), root.path().join("marks.csv"));
    fs::write(&classmates, right.split("#[cfg(test)]").next().unwrap()).unwrap();
    let ana = Folder::blank(root.path(), "ana");
    ana.answer("combat", format!("include!({classmates:?});"));
    let run = grade(&[&ana.0], &[]);
    if is_on {
        run.complains(1, "confinement is on")
            .complains(1, "Permission denied");
    } else {
        run.complains(0, "confinement is off").prints("1/24");
    }

    let tries = |is_stopped: bool, code: String| {
        let verdict = if is_stopped { "failed" } else { "passed" };
        (running_first(&right, &format!("{code}.unwrap();")), verdict)
    };
    assert_verdicts(
        root.path(),
        &[
            tries(is_on, format!("std::fs::read({classmates:?})")),
            tries(is_on, format!("std::fs::write({marks:?}, \"10\")")),
            tries(
                is_on,
                format!("std::process::Command::new({PROGRAM:?}).output()"),
            ),
            tries(is_on, "std::env::var(\"CARGO_HOME\")".to_owned()),
            tries(
                stops_tcp,
                format!("std::net::TcpStream::connect((\"127.0.0.1\", {port}))"),
            ),
            tries(
                false,
                "std::fs::write(std::env::temp_dir().join(\"mine\"), \"\")".to_owned(),
            ),
        ],
    );
    assert_eq!(marks.exists(), !is_on);
}

/// A `sleep` that can be told from all others by how long it sleeps.
struct Sleeper(String);

impl Sleeper {
    fn new(number: u32) -> Self {
        Self(format!("9{number}.{}", std::process::id()))
    }

    fn code(&self) -> String {
        format!(
            "std::process::Command::new(\"sleep\").arg({:?}).spawn().unwrap();",
            self.0
        )
    }

    fn wait_until_running_is(&self, wanted: bool) {
        let line = format!("sleep\0{}\0", self.0);
        let done = (0..6000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            let processes = fs::read_dir("/proc").unwrap().flatten();
            let mut lines = processes.flat_map(|process| fs::read(process.path().join("cmdline")));
            lines.any(|found| found == line.as_bytes()) == wanted
        });
        assert!(done, "gave up waiting for running to be {wanted}");
    }
}

#[test]
fn nothing_runs_on_after_a_pass_or_a_timeout() {
    let root = tempfile::tempdir().unwrap();
    let (right, _) = right_and_wrong(root.path());
    let sleeper = Sleeper::new(1);
    let passes = running_first(&right, &sleeper.code());
    let loops = running_first(&right, &(sleeper.code() + "loop {}"));
    assert_verdicts(root.path(), &[(passes, "passed"), (loops, "timed_out")]);
    sleeper.wait_until_running_is(false);
}

#[test]
fn an_interrupt_stops_the_answers_and_keeps_the_earlier_marks() {
    let root = tempfile::tempdir().unwrap();
    let (right, _) = right_and_wrong(root.path());
    let (ana, sleeper) = (Folder::blank(root.path(), "ana"), Sleeper::new(2));
    ana.answer(
        "combat",
        running_first(&right, &(sleeper.code() + "loop {}")),
    );
    let marks = root.path().join("marks.csv");
    fs::write(&marks, "last week").unwrap();

    let mut grader = Command::new(PROGRAM);
    grader
        .args(["lab", "grade", "--timeout", "600", "--csv", "--output"])
        .args([&marks, &ana.0]);
    let mut grader = grader.stderr(Stdio::null()).spawn().unwrap();
    sleeper.wait_until_running_is(true);
    Command::new("sh")
        .arg("-c")
        .arg(format!("kill -INT {}", grader.id()))
        .status()
        .unwrap();
    assert_eq!(grader.wait().unwrap().code(), Some(1));
    sleeper.wait_until_running_is(false);
    assert_eq!(fs::read_to_string(marks).unwrap(), "last week");
}
