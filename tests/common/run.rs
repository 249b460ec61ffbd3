//! Runs the command and checks what it printed.

use assert_cmd::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_heirloom");

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs `heirloom` with arguments that are separated by single spaces.
pub fn heirloom(line: &str) -> Run {
    with_args(&Vec::from_iter(
        line.split(' ').filter(|word| !word.is_empty()),
    ))
}

pub fn with_args(args: &[&str]) -> Run {
    finish(command().args(args))
}

pub fn command() -> Command {
    let mut command = Command::new(PROGRAM);
    command.env_remove("CLICOLOR_FORCE");
    command
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        assert!(
            self.code == 0 && self.out.contains(text),
            "wanted {text:?}\n{self:#?}"
        );
        self
    }

    #[track_caller]
    pub fn complains(&self, code: i32, text: &str) -> &Self {
        assert!(
            self.code == code && self.err.contains(text),
            "wanted {code} {text:?}\n{self:#?}"
        );
        self
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        Vec::from_iter(
            self.out
                .lines()
                .map(|line| serde_json::from_str(line).unwrap()),
        )
    }
}

/// A temporary folder with these files, each a path and its text.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}
