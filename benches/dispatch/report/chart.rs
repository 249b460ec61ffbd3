//! One section of the report as an SVG bar chart.

use std::error::Error;
use std::path::Path;

use plotters::prelude::*;

use super::results::Group;

const WIDTH: u32 = 940;
const LINE: i32 = 19;
const CASES_LEFT: i32 = 235;
const BARS_LEFT: i32 = 355;
const LONGEST_BAR: f64 = 260.0;
/// Told apart with any kind of colour vision.
const COLORS: [RGBColor; 4] = [
    RGBColor(213, 94, 0),
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
];

/// Times differ a thousandfold between groups, so each group is scaled to its own slowest bar.
pub fn draw(path: &Path, title: &str, groups: &[&Group]) -> Result<(), Box<dyn Error>> {
    let notes = super::results::machine_lines(groups);
    let rows: usize = groups.iter().map(|group| group.rows.len()).sum();
    let height = LINE * (rows + notes.len() + 4) as i32 + LINE / 2 * groups.len() as i32;
    let area = SVGBackend::new(path, (WIDTH, height as u32)).into_drawing_area();
    area.fill(&WHITE)?;
    let write = |text: &str, size: i32, at: (i32, i32)| {
        area.draw(&Text::new(text, at, ("sans-serif", size)))
    };

    write(title, 21, (10, 10))?;
    write(
        "Shorter is faster. Each group has its own scale. The black line is the 95% interval.",
        13,
        (10, 34),
    )?;
    let mut y = 3 * LINE;
    for group in groups {
        write(&group.name, 15, (10, y + 2))?;
        let slowest = group
            .rows
            .iter()
            .map(|row| row.time.high)
            .fold(0.0, f64::max);
        let x = |time: f64| BARS_LEFT + (LONGEST_BAR * time / slowest).round() as i32;
        for (row, color) in group.rows.iter().zip(COLORS.iter().cycle()) {
            let (time, ratio) = (group.time(row), group.verdict(row));
            let middle = y + LINE / 2 - 2;
            write(&row.case, 15, (CASES_LEFT, y + 2))?;
            area.draw(&Rectangle::new(
                [(BARS_LEFT, y), (x(row.time.value), y + LINE - 4)],
                color.filled(),
            ))?;
            area.draw(&PathElement::new(
                [(x(row.time.low), middle), (x(row.time.high), middle)],
                BLACK,
            ))?;
            let label = match &row.ratio {
                Some(against) => format!("{time}, {ratio} against {}", against.against),
                None => time,
            };
            write(&label, 15, (x(row.time.high) + 8, y + 2))?;
            y += LINE;
        }
        y += LINE / 2;
    }
    for note in notes {
        write(&note, 13, (10, y + 6))?;
        y += LINE;
    }
    Ok(area.present()?)
}
