//! `heirloom plane`: books seats, draws the seat map, and asks the plane what its type can answer.

use std::io::Write;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use heirloom::plane::{
    AnyPlane, Avio, AvioCat, AvioIter, AvioRes, Category, Plane, PlaneError, Seat,
};

use crate::output::{self, BOLD, CYAN, DIM, escaped};
use crate::usage::{self, whole_number};

const EXAMPLES: &str = "\
Examples:
  heirloom plane --rows 4 --first 1 --book 0A=Ana --book \"2C=Pau Vila\"
  heirloom plane --rows 3 --kind iter --book 2F=Pau --book 0B=Ana";

const ID: &str = "EC-RST";

/// In a longer plane, the map folds runs of empty rows.
const MOST_ROWS_DRAWN_IN_FULL: usize = 100;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// How many rows of six seats, up to 1000000; rows count from 0
    #[arg(long, value_name = "N", value_parser = row_count)]
    rows: usize,
    /// The class of plane [default: cat with --first, otherwise res]
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
    /// How many rows are first class, in an AvioCat [default: 0]
    #[arg(long, value_name = "N", value_parser = row_count)]
    first: Option<usize>,
    /// Seat a passenger, as in 2C=Ana; may be repeated
    #[arg(long, value_name = "SEAT=NAME", value_parser = booking, allow_hyphen_values = true)]
    book: Vec<(Seat, String)>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Avio, the base class
    Avio,
    /// AvioRes, which counts its free seats
    Res,
    /// AvioCat, which counts them by class
    Cat,
    /// AvioIter, which lists its passengers
    Iter,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let mut plane = build(&args)?;
    for (seat, name) in &args.book {
        let before = plane
            .set_seat(*seat, Some(name))
            .with_context(|| format!("cannot book {seat}"))?;
        if let Some(before) = before {
            output::note(format_args!("{name} replaced {before} in {seat}"));
        }
    }
    draw(&plane, out)?;
    writeln!(out)?;
    for (question, answer) in answers(&plane) {
        writeln!(out, "{CYAN}{question:<19}{CYAN:#}{}", escaped(answer))?;
    }
    Ok(())
}

fn build(args: &Args) -> Result<AnyPlane> {
    let rows = args.rows;
    Ok(match (args.kind, args.first) {
        (Some(Kind::Avio), None) => Avio::new(ID, rows)?.into(),
        (Some(Kind::Iter), None) => AvioIter::new(ID, rows)?.into(),
        (Some(Kind::Res) | None, None) => AvioRes::new(ID, rows)?.into(),
        (Some(Kind::Cat) | None, first) => AvioCat::new(ID, rows, first.unwrap_or(0))?.into(),
        (Some(_), Some(_)) => {
            let message = "--first needs --kind cat: only an AvioCat has classes\n";
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message).into());
        }
    })
}

fn draw(plane: &dyn Plane, out: &mut dyn Write) -> Result<()> {
    let rows = plane.row_count();
    let width = rows.to_string().len().max(3);
    writeln!(out, "{BOLD}{:>width$}  A B C  D E F{BOLD:#}", "row")?;

    let is_dull = |row: usize| {
        // The rows on each side of a change of class, and at each end, are always drawn.
        rows > MOST_ROWS_DRAWN_IN_FULL
            && (1..rows - 1).contains(&row)
            && plane.category(row - 1) == plane.category(row + 1)
            && seats(row).all(|seat| plane.is_free(seat))
    };
    let mut row = 0;
    while row < rows {
        let dull_rows = (row..rows).take_while(|&row| is_dull(row)).count();
        if dull_rows > 1 {
            writeln!(out, "{DIM}{:>width$}  ({dull_rows} empty rows){DIM:#}", "")?;
            row += dull_rows;
        } else {
            writeln!(out, "{row:>width$}{}", row_picture(plane, row)?.trim_end())?;
            row += 1;
        }
    }
    Ok(())
}

/// A row's seats, its class and its passengers.
fn row_picture(plane: &dyn Plane, row: usize) -> Result<String, PlaneError> {
    let mut picture = String::new();
    let mut passengers = Vec::new();
    for seat in seats(row) {
        picture += if matches!(seat.letter(), 'A' | 'D') {
            "  "
        } else {
            " "
        };
        match plane.occupant(seat)? {
            Some(name) => {
                picture += &format!("{CYAN}X{CYAN:#}");
                passengers.push(format!("{seat} {}", escaped(name)));
            }
            None => picture += ".",
        }
    }
    let class = match plane.category(row) {
        Some(Category::First) => "  first ",
        Some(Category::Second) => "  second",
        None => "",
    };
    Ok(format!("{picture}{class}  {}", passengers.join(", ")))
}

fn seats(row: usize) -> impl Iterator<Item = Seat> {
    ('A'..='F').flat_map(move |letter| Seat::new(row, letter))
}

/// What every plane can answer, and then what only this type can.
fn answers(plane: &AnyPlane) -> Vec<(&'static str, String)> {
    let mut answers = vec![
        ("describe()", plane.describe()),
        ("row_count()", plane.row_count().to_string()),
    ];
    if let Some(reservable) = plane.as_reservable() {
        answers.push(("free_seats()", reservable.free_seats().to_string()));
    }
    match plane {
        AnyPlane::AvioCat(plane) => answers.extend([
            (
                "seats_in(First)",
                plane.seats_in(Category::First).to_string(),
            ),
            (
                "seats_in(Second)",
                plane.seats_in(Category::Second).to_string(),
            ),
        ]),
        AnyPlane::AvioIter(plane) => {
            answers.push((
                "iter()",
                format!("[{}]", plane.iter().collect::<Vec<_>>().join(", ")),
            ));
        }
        _ => {}
    }
    answers
}

fn row_count(text: &str) -> Result<usize, String> {
    whole_number(text, 0..=1_000_000)
}

fn booking(text: &str) -> Result<(Seat, String), String> {
    let (seat, name) = text
        .split_once('=')
        .ok_or_else(|| format!("{text:?} is not a booking: write SEAT=NAME, as in 2C=Ana"))?;
    let seat = seat
        .parse()
        .map_err(|error: PlaneError| error.to_string())?;
    Ok((seat, usage::name(name)))
}
