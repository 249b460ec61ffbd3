//! `heirloom tour`: each exercise's Python or Java, beside Rust that is run as it is shown.

/// Runs statements and an expression, and returns their source text with the expression's value.
/// The text comes from the same tokens that run, so the two cannot drift apart.
macro_rules! shown {
    ($($code:tt)*) => {
        (stringify!($($code)*), format!("{:?}", { $($code)* }))
    };
}

/// Runs statements whose variables later steps use, and names their source text `$text`.
macro_rules! set_up {
    ($text:ident: $($code:tt)*) => {
        $($code)*
        let $text = stringify!($($code)*);
    };
}

mod chess;
mod page;
mod plane;
mod roulette;
mod rpg;

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;

const EXAMPLES: &str = "\
Examples:
  heirloom tour
  heirloom tour chess";

const NEXT: &str = "\
Next: read docs/book/introduction.md, practise with `heirloom lab new labs`, or see
`heirloom --help` to run these on your own input. In the source folder,
type `cargo run --` in place of `heirloom`.";

#[derive(Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Show this exercise only
    #[arg(ignore_case = true)]
    exercise: Option<Exercise>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Exercise {
    /// Inheriting state
    Rpg,
    /// Overriding
    Plane,
    /// Alias and copy
    Chess,
    /// The abstract class
    Roulette,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let exercises = match &args.exercise {
        Some(exercise) => std::slice::from_ref(exercise),
        None => Exercise::value_variants(),
    };
    for exercise in exercises {
        match exercise {
            Exercise::Rpg => rpg::show(out)?,
            Exercise::Plane => plane::show(out)?,
            Exercise::Chess => chess::show(out)?,
            Exercise::Roulette => roulette::show(out)?,
        }
    }
    writeln!(out, "{NEXT}")?;
    Ok(())
}
