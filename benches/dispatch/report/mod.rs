//! Turns this run's results into a table, a Markdown report and charts.

mod chart;
mod machine;
mod verdict;

use std::error::Error;
use std::fs;

use crate::suite::{Group, Section, Suite};
use verdict::{Estimate, LEAST_NOISE};

/// One benchmark, ready to print.
struct Row {
    group: String,
    case: &'static str,
    unit: &'static str,
    /// Nanoseconds for one unit.
    time: Estimate,
    /// How many times faster it is than its group's first row, which has `None`.
    speed_up: Option<Estimate>,
}

impl Row {
    fn cells(&self, noise: f64) -> [String; 4] {
        let (ratio, interval) = match self.speed_up {
            Some(ratio) => (
                ratio.verdict(noise),
                [ratio.low, ratio.high]
                    .map(|end| verdict::significant(end, 3))
                    .join("–"),
            ),
            None => Default::default(),
        };
        let time = format!(
            "{} ns/{}",
            verdict::significant(self.time.value, 3),
            self.unit
        );
        [
            format!("{}/{}", self.group, self.case),
            time,
            ratio,
            interval,
        ]
    }
}

pub fn write(suite: &Suite) -> Result<(), Box<dyn Error>> {
    let mut tables: Vec<(&Section, Vec<Row>)> = suite
        .sections
        .iter()
        .map(|section| (section, section.groups.iter().flat_map(rows).collect()))
        .collect();
    tables.retain(|(_, rows)| !rows.is_empty());
    if tables.is_empty() {
        eprintln!("No new report: no benchmark was sampled ten times in this run.");
        return Ok(());
    }

    let controls = tables
        .iter()
        .filter(|(section, _)| section.slug == "control");
    let measured = verdict::noise(
        controls
            .flat_map(|(_, rows)| rows)
            .filter_map(|row| row.speed_up),
    );
    let noise = measured.unwrap_or(0.0).max(LEAST_NOISE);
    let mut notes = machine::describe();
    notes.push(match measured {
        Some(measured) => format!(
            "Noise: the controls differed by up to {:.1}%",
            100.0 * measured
        ),
        None => "Noise: not measured, as the filter left out the controls".to_owned(),
    });
    notes.push(
        "Ratio: the speed-up over the first row of its group. Times are medians, and compare only within a group".to_owned(),
    );
    notes.push(format!(
        "Tie: the ratio's interval comes within {:.1}% of 1",
        100.0 * noise
    ));

    // Starting afresh leaves no chart of an earlier run beside this report.
    let folder = suite.folder.join("dispatch");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;

    let mut markdown = format!(
        "# What dispatch costs on this machine\n\n- {}\n",
        notes.join("\n- ")
    );
    for (Section { slug, title, .. }, rows) in &tables {
        println!("\n{title:<51}{:>8}{:>15}  95% interval", "time", "ratio");
        markdown += &format!("\n## {title}\n\n![{title}]({slug}.svg)\n\n");
        markdown += "| Benchmark | Time | Ratio | 95% interval |\n|---|--:|--:|--:|\n";
        for row in rows {
            let [id, time, ratio, interval] = row.cells(noise);
            println!(
                "{}",
                format!("  {id:<46}{time:>17}{ratio:>9}  {interval}").trim_end()
            );
            markdown += &format!("| `{id}` | {time} | {ratio} | {interval} |\n");
        }
        chart::draw(
            &folder.join(format!("{slug}.svg")),
            title,
            &notes[..3],
            rows,
            noise,
        )?;
    }
    let path = folder.join("report.md");
    fs::write(&path, markdown)?;
    println!(
        "\n{}\nReport and charts: {}",
        notes.join("\n"),
        path.display()
    );
    Ok(())
}

fn rows(group: &Group) -> impl Iterator<Item = Row> {
    group.cases.iter().enumerate().filter_map(|(index, case)| {
        let ratios = group.rounds.iter().map(|times| times[0] / times[index]);
        Some(Row {
            group: group.name.clone(),
            case,
            unit: group.unit,
            time: Estimate::median(group.rounds.iter().map(|times| times[index]))?,
            speed_up: Estimate::median(ratios).filter(|_| index > 0),
        })
    })
}
