//! Runs Python and Java. Each function returns what the program printed, or why it failed.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

pub fn python(file: &Path, input: &str) -> Result<String, String> {
    let mut python = Command::new("python3");
    python.args(["-B", "-X", "utf8"]).arg(file);
    printed(python.write_stdin(input))
}

/// Compiles a folder's files, with every lint as an error, and runs the class `Main`.
pub fn java(folder: &Path, input: &str) -> Result<String, String> {
    let classes = tempfile::tempdir().unwrap();
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "java"));
    let flags = ["-Xlint:all", "-Werror", "-encoding", "UTF-8", "-d"];
    printed(
        Command::new("javac")
            .args(flags)
            .arg(classes.path())
            .args(files),
    )?;
    printed(
        Command::new("java")
            // Print UTF-8 in any locale. Java 17 reads the first flag, and newer ones the second.
            .args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"])
            .args(["-ea", "-cp"])
            .arg(classes.path())
            .arg("Main")
            .write_stdin(input),
    )
}

/// The command runs in an empty folder, so it may write files.
fn printed(command: &mut Command) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let output = command
        .current_dir(&folder)
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        false => Err(String::from_utf8_lossy(&output.stderr).into_owned()),
    }
}
