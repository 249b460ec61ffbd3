//! Makes a new lab folder a git repository, because rustlings resets an exercise with `git stash`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::output;

/// The user's own settings must not stop the one commit, or run anything.
const SETTINGS: &[&str] = &[
    "user.name=heirloom",
    "user.email=",
    "commit.gpgsign=false",
    "core.hooksPath=.git/no-hooks",
    "core.safecrlf=false",
    "maintenance.auto=false",
];

/// The labs work without a repository, so a failure is only a warning.
pub fn make(dir: &Path) {
    let real = dir.canonicalize().unwrap_or(dir.to_owned());
    let outer = real.ancestors().skip(1).find(|up| up.join(".git").exists());
    if let Err(error) = commit_all(dir) {
        let _ = fs::remove_dir_all(dir.join(".git")); // there may be none
        output::warning(format_args!(
            "rustlings will not be able to reset an exercise, which needs a git repository: {error:#}"
        ));
    } else if let Some(outer) = outer {
        output::note(format_args!(
            "the labs have a git repository of their own, for rustlings' reset. To keep your work \
             in the one at {} instead, delete their .git folder and commit them there",
            outer.display()
        ));
    }
}

fn commit_all(dir: &Path) -> Result<()> {
    git(dir, &["init", "--template="])?;
    // A teacher may delete the solutions and hand the folder out, so they stay out of its history.
    git(dir, &["add", "--force", "--", ".", ":(exclude)solutions"])?;
    git(dir, &["commit", "--message", "The starters"])
}

fn git(dir: &Path, arguments: &[&str]) -> Result<()> {
    let mut git = Command::new("git");
    // `GIT_DIR` and its like would point git at another repository.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("GIT_") && name != "GIT_EXEC_PATH" {
            git.env_remove(name);
        }
    }
    git.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
    // Named outright, so that git never looks for a repository further up.
    git.args(["--git-dir=.git", "--work-tree=."]);
    let output = git.args(arguments).current_dir(dir).output();
    let output = output.context("cannot run git")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let (command, complaint) = (arguments[0], complaint.trim());
    ensure!(output.status.success(), "git {command} failed: {complaint}");
    Ok(())
}
