//! A program in another language that holds the fleet, and adds up its seats on request.
//!
//! It reads the fleet, a plane to a line, up to an empty line. Each later line is a number of passes,
//! and it answers with the nanoseconds that they took and the seats that they counted in all.
//! As it waits in between, it can take its turn in each round like any other case.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use crate::case::Case;

pub struct Twin {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Twin {
    pub fn start(mut command: Command, fleet: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("it was found or built just now");
        let replies = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut twin = Self { child, replies };
        twin.send(fleet);
        twin
    }

    pub fn into_case(mut self, name: &str, planes: usize) -> Case<'static> {
        let (_, seats) = self.scan(1);
        Case::self_timed(name, planes, seats.to_string(), move |passes| {
            let (time, total) = self.scan(passes);
            assert_eq!(total, passes * seats, "the twin changed its answer");
            time
        })
    }

    fn send(&mut self, line: &str) {
        let input = self.child.stdin.as_mut().expect("it is piped");
        input
            .write_all(format!("{line}\n").as_bytes())
            .expect("the twin is listening");
    }

    fn scan(&mut self, passes: u64) -> (Duration, u64) {
        self.send(&passes.to_string());
        let mut reply = String::new();
        self.replies
            .read_line(&mut reply)
            .expect("the twin writes text");
        match Vec::from_iter(reply.split_whitespace().map(str::parse))[..] {
            [Ok(nanoseconds), Ok(seats)] => (Duration::from_nanos(nanoseconds), seats),
            _ => panic!("the twin answered {reply:?}, not a time and a count"),
        }
    }
}

impl Drop for Twin {
    fn drop(&mut self) {
        // `wait` closes the twin's input first, which ends it.
        _ = self.child.wait();
    }
}
