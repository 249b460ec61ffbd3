//! The first stage: a set of exercises, built in or from a teacher's folder, read and checked.

mod manifest;
mod marker;
mod source;
mod suite;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

pub use self::manifest::Manifest;
pub use self::marker::{MARKER, Marker, PackName};
pub use self::source::Source;
pub use self::suite::{Suite, Test};
use super::tokens::{self, Edits};

/// The version that `lab new` writes. Each one up to it stays in `docs/labs/` for good.
pub const LATEST: u32 = 2;

pub struct Pack {
    pub name: PackName,
    pub source: Source,
    pub manifest: Manifest,
    pub exercises: Vec<Exercise>,
}

pub struct Exercise {
    pub name: String,
    pub dir: Option<String>,
    /// Its place under `exercises/`, `solutions/` or `private/`, such as `1_state/stats.rs`.
    pub path: String,
    pub points: f64,
    /// Whether `--only` takes it in.
    pub is_set: bool,
    pub starter: String,
    /// Of the starter.
    graded_part: Option<(String, String)>,
    pub solution: Option<String>,
    /// What an answer must pass, in order, or why the pack's tests cannot be used.
    pub checks: Result<Vec<Check>, String>,
}

pub enum Check {
    /// The answer compiles as a program, and its `main` succeeds.
    Main,
    Tests(Suite),
    PrivateTests(Suite),
}

/// What we need of rustlings' `info.toml`.
#[derive(Deserialize)]
struct Info {
    exercises: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    name: String,
    dir: Option<String>,
    test: Option<bool>,
    /// Ours. rustlings ignores it.
    points: Option<f64>,
}

impl Pack {
    /// `argument` is a version such as `v1`, or a folder.
    pub fn open(argument: &Path) -> Result<Self> {
        let text = argument.to_str().unwrap_or_default();
        match text.strip_prefix('v').and_then(|rest| rest.parse().ok()) {
            Some(version @ 1..=LATEST) => Self::built_in(version),
            Some(_) if !argument.exists() => {
                bail!("there is no pack {text}: the latest built-in one is v{LATEST}")
            }
            _ => Source::folder(argument)
                .and_then(Self::read)
                .with_context(|| format!("cannot use the pack {}", argument.display())),
        }
    }

    pub fn built_in(version: u32) -> Result<Self> {
        Self::read(Source::BuiltIn(version))
    }

    /// `None` for a teacher's pack.
    pub fn version(&self) -> Option<u32> {
        match self.name {
            PackName::BuiltIn(version) => Some(version),
            PackName::Own(_) => None,
        }
    }

    /// The exercises that `--only` takes in.
    pub fn set_exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().filter(|exercise| exercise.is_set)
    }

    fn read(source: Source) -> Result<Self> {
        let info: Info = source.toml("info.toml")?;
        ensure!(!info.exercises.is_empty(), "info.toml lists no exercises");
        let manifest = Manifest::read(&source)?;

        let mut names = HashSet::new();
        let mut exercises = Vec::new();
        for entry in info.exercises {
            let name = entry.name.clone();
            let is_new = names.insert(name.to_lowercase());
            ensure!(is_new, "info.toml lists {name} twice");
            exercises.push(Exercise::read(entry, &source).with_context(|| format!("in {name}"))?);
        }
        // A misplaced file would be a test that silently never runs.
        for path in source.private_files() {
            let is_owner = |exercise: &Exercise| path == Path::new("private").join(&exercise.path);
            ensure!(
                exercises.iter().any(is_owner),
                "{} belongs to no exercise: put it in private/, at its exercise's path in exercises/",
                path.display()
            );
        }
        Ok(Self {
            name: source.name(),
            source,
            manifest,
            exercises,
        })
    }
}

/// Applies `--only`. Each word must name an exercise, or a folder of them, in one of the packs.
pub fn select(packs: &mut [Pack], only: &[String]) -> Result<()> {
    for word in only.iter().map(|word| only_word(word)) {
        let exercises = packs.iter().flat_map(|pack| &pack.exercises);
        let names = exercises.flat_map(Exercise::names);
        let nearest = names.min_by_key(|name| strsim::damerau_levenshtein(name, word));
        let nearest = nearest.unwrap_or_default();
        ensure!(
            nearest == word,
            "--only: no exercise or folder is called {word:?}; the nearest name is {nearest}"
        );
    }
    for exercise in packs.iter_mut().flat_map(|pack| &mut pack.exercises) {
        exercise.is_set = exercise.is_selected_by(only);
    }
    Ok(())
}

/// A shell completes a folder's name with a `/`.
fn only_word(word: &str) -> &str {
    word.trim().trim_end_matches('/')
}

impl Exercise {
    fn read(entry: Entry, source: &Source) -> Result<Self> {
        let (name, dir) = (entry.name, entry.dir);
        for word in [&name].into_iter().chain(&dir) {
            let is_allowed = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
            ensure!(
                !word.is_empty() && word.chars().all(is_allowed),
                "the name {word:?} may have only letters, digits, _ and -"
            );
        }
        let points = entry.points.unwrap_or(1.0);
        ensure!(
            (0.0..=1e6).contains(&points),
            "`points` is {points}, and must be from 0 to 1,000,000"
        );
        let path = match &dir {
            Some(dir) => format!("{dir}/{name}.rs"),
            None => format!("{name}.rs"),
        };

        let starter = source.required(&format!("exercises/{path}"))?;
        let mut solution = source.text(&format!("solutions/{path}"))?;
        let private = source.text(&format!("private/{path}"))?;
        // A starter whose brackets do not match cannot be read, and its solution has its tests too.
        let with_tests = match &solution {
            _ if entry.test == Some(false) => "",
            Some(solution) if tokens::read(&starter).is_none() => solution,
            _ => &starter,
        };
        let checks = suite::checks(with_tests, private);

        // Built-in solutions are stored without the tests, so that there is one copy of those.
        if let (Source::BuiltIn(_), Some(solution)) = (source, &mut solution) {
            *solution += &format!("\n{}", suite::test_code(&starter).unwrap_or_default());
        }
        Ok(Self {
            name,
            dir,
            path,
            points,
            is_set: true,
            graded_part: graded_part(&starter, &checks),
            starter,
            solution,
            checks,
        })
    }

    /// What `--only` may call it.
    fn names(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()].into_iter().chain(self.dir.as_deref())
    }

    pub fn is_selected_by(&self, only: &[String]) -> bool {
        let is_listed = |name| only.iter().any(|word| only_word(word) == name);
        only.is_empty() || self.names().any(is_listed)
    }

    /// Whether the text is the starter, apart from its spacing and the tests that the grader replaces.
    pub fn is_starter(&self, text: &str) -> bool {
        let is_same = |part| self.graded_part.as_ref() == Some(&part);
        text.trim() == self.starter.trim() || graded_part(text, &self.checks).is_some_and(is_same)
    }

    pub fn private_test_count(&self) -> usize {
        match self.checks.as_deref() {
            Ok([.., Check::PrivateTests(suite)]) => suite.tests.len(),
            _ => 0,
        }
    }

    pub fn runs_main(&self) -> bool {
        matches!(self.checks.as_deref(), Ok([Check::Main, ..]))
    }

    /// Whether the solution's tests are other than the starter's.
    pub fn solution_changes_the_tests(&self) -> bool {
        let tests = |code: &str| Some(tokens::read(&suite::test_code(code)?)?.to_string());
        let solved = self.solution.as_deref().and_then(tests);
        solved.is_some_and(|solved| !solved.is_empty() && Some(solved) != tests(&self.starter))
    }
}

/// A file without the tests that the grader replaces, as its characters and as its tokens. The first
/// holds the comments, and the second holds the spacing that matters, such as that in a string.
fn graded_part(file: &str, checks: &Result<Vec<Check>, String>) -> Option<(String, String)> {
    let mut edits = Edits::default();
    if let Ok([Check::Tests(suite), ..]) = checks.as_deref() {
        for item in tokens::items(tokens::read(file)?) {
            if suite.identities.contains(&item.identity) {
                edits.replace(item.range, "");
            }
        }
    }
    let code = edits.apply(file);
    let tokens = tokens::read(&code)?.to_string();
    proc_macro2::extra::invalidate_current_thread_spans(); // frees the text that was read
    Some((code.split_whitespace().collect(), tokens))
}
